// Says why a page cannot start. Any browser must be able to run this, so it is ES5, and all that the
// build does to it is put in its words (build/strings.ts). vite.config.ts targets the same versions.
(function () {
  var STRINGS = FROM_THE_BUILD;
  var spoken = String(navigator.language).toLowerCase().split("-");
  var served = STRINGS.serves[spoken.slice(0, 2).join("-")] || STRINGS.serves[spoken[0]];
  var words = STRINGS.words[served] || STRINGS.words.en;
  var told = false;

  function show(why) {
    var notice = document.createElement("main");
    notice.lang = words.tag;
    notice.style.cssText = "max-width: 26em; margin: auto; padding: 25vh 1.5em; text-align: center";
    var text = notice.appendChild(document.createElement("p"));
    text.setAttribute("role", "alert");
    text.textContent = words[why];
    if (why === "lost") {
      var button = notice.appendChild(document.createElement("button"));
      button.className = "button primary";
      button.style.marginTop = "1em";
      button.textContent = words.again;
      button.onclick = function () { location.reload(); };
    }
    document.body.appendChild(notice);
  }

  function tell(why) {
    if (told) return;
    told = true;
    if (document.body) show(why);
    else document.addEventListener("DOMContentLoaded", function () { show(why); });
  }

  var recent =
    window.CSS && CSS.supports("container-type", "size") && CSS.supports("height", "1dvh") &&
    window.AbortSignal && AbortSignal.timeout;
  if (!recent) {
    document.documentElement.setAttribute("data-too-old", "");
    tell("tooOld");
  }
  addEventListener("downloadlost", function () { tell("lost"); });
  addEventListener("error", function (event) {
    if (event.target.type === "module") tell("lost");
  }, true);
})();
