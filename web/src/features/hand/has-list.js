/** @type {WeakSet<object>} The sessions that have opened a file of hands, and so keep the Hand tab. */
export const sessionsWithList = new WeakSet();
