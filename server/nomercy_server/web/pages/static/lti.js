// Tells the platform that the registration is done, so that it closes this page.
"use strict";

document.getElementById("close").addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
