// Says why a page cannot start. Any browser must be able to run this, so it is ES5, it is not
// built, and it holds its own words. vite.config.ts targets the same versions.
(function () {
  var WORDS = {
    en: {
      tooOld: "This browser is too old for Bluffhouse. It needs Safari 16 (iOS 16), Chrome 108 or Firefox 110, or a later version.",
      lost: "Part of this page could not be downloaded. Check the connection and try again.",
      again: "Try again"
    },
    es: {
      tooOld: "Este navegador es demasiado antiguo para Bluffhouse. Hace falta Safari 16 (iOS 16), Chrome 108 o Firefox 110, o una versión posterior.",
      lost: "No se pudo descargar una parte de esta página. Comprueba la conexión y vuelve a intentarlo.",
      again: "Reintentar"
    },
    zh: {
      tooOld: "这个浏览器版本太旧，无法运行 Bluffhouse。请使用 Safari 16（iOS 16）、Chrome 108、Firefox 110 或更新的版本。",
      lost: "页面有一部分未能下载。请检查网络后重试。",
      again: "重试"
    }
  };
  var spoken = String(navigator.language).slice(0, 2);
  var language = WORDS[spoken] ? spoken : "en";
  var told = false;

  function show(why) {
    var notice = document.createElement("main");
    notice.lang = language;
    notice.style.cssText = "max-width: 26em; margin: auto; padding: 25vh 1.5em; text-align: center";
    var text = notice.appendChild(document.createElement("p"));
    text.setAttribute("role", "alert");
    text.textContent = WORDS[language][why];
    if (why === "lost") {
      var button = notice.appendChild(document.createElement("button"));
      button.className = "button primary";
      button.style.marginTop = "1em";
      button.textContent = WORDS[language].again;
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
