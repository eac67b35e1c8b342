// Bundling these collects their files, their @font-face rules and their licences. No page runs this script.

import "@fontsource-variable/commissioner/wght.css";
import "@fontsource-variable/geologica/wght.css";
import "@fontsource-variable/ibm-plex-sans/wght.css";
import "@fontsource-variable/literata/wght.css";
import "@fontsource-variable/manrope/wght.css";
import "@fontsource-variable/open-sans/wght.css";
import "@fontsource-variable/roboto-slab/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "@fontsource-variable/ubuntu-sans/wght.css";
