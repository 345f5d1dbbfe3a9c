// MkDocs' search script looks for this name.
var base_url = document.currentScript.dataset.base;

// It searches for this once its index is ready, so that what was typed before is not lost.
addEventListener("DOMContentLoaded", () => {
  window.getSearchTermFromLocation = () => document.getElementById("mkdocs-search-query").value;
});
