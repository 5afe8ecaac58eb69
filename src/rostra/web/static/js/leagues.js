// The pages of leagues: the founder's own time zone, and copying the address.

import "./copying.js";
import "./times.js";

const zones = document.querySelector("[data-own-zone]");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some((option) => option.value === own)) zones.value = own;
