/** The little of a browser that modules use as they load. Node has neither. */
Object.assign(globalThis, { history: { state: null }, addEventListener: () => {} });
