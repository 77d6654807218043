import { useEffect, useState } from "preact/hooks";

export type Fetched<Body> = Body | "loading" | "missing" | "failed";

/** How long to wait each time that the server is busy. Live tables come first there. */
const WAITS_S = [1, 2, 3, 5, 8, 13, 21, 34];

/** Something that the server has to work out. `onReply` may read the headers. */
export async function get<Body>(
  path: string,
  onReply?: (reply: Response) => void,
): Promise<Fetched<Body>> {
  try {
    for (const wait of WAITS_S) {
      const reply = await fetch(path);
      onReply?.(reply);
      if (reply.ok) return await reply.json();
      if (reply.status !== 429) return reply.status === 404 ? "missing" : "failed";
      await new Promise((resume) => setTimeout(resume, 1000 * wait));
    }
  } catch {
    // No connection, or a reply that was cut short.
  }
  return "failed";
}

/** What is at `path`, and a way to ask again. */
export function useFetched<Body>(path: string): [Fetched<Body>, () => void] {
  const [body, setBody] = useState<Fetched<Body>>("loading");
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    setBody("loading");
    get<Body>(path).then((found) => wanted && setBody(found));
    return () => {
      wanted = false;
    };
  }, [path, tries]);
  return [body, () => setTries(tries + 1)];
}
