// Sends the form again when the link was busy. The waits differ, so that a hall does not act as one.
const form = document.querySelector("form[data-wait]");
document.getElementById("retrying").hidden = false;
setTimeout(() => form.requestSubmit(), 1000 * (Number(form.dataset.wait) + 10 * Math.random()));
