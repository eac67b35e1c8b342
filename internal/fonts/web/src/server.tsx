// A bundle has a script for the server. Fonts need none.

export {};
