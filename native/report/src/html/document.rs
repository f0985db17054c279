//! Joins the page's template, styles and modules, and its data, into one file.

macro_rules! page_files {
    ($folder:literal, $extension:literal: $($name:literal)+) => {
        [$(include_str!(concat!("../../page/", $folder, "/", $name, ".", $extension))),+].concat()
    };
}

/// `json` is the data that `page/src/profile.js` unpacks.
pub fn assemble(json: &str) -> String {
    let style = page_files!("style", "css": "theme" "controls" "layout" "findings" "panel" "views" "narrow");
    // `main` is last: it runs at once, and needs the constants and classes of the others.
    let modules = page_files!("src", "js":
        "profile" "names" "format" "dom" "search" "store" "filters" "colors" "viewport" "canvas" "bars"
        "tooltip" "chart" "axis" "minimap" "lanes" "lane-labels" "timeline" "flame-tree" "flame"
        "table" "details" "costliest" "panel" "summary" "advice" "toolbar" "scope"
        "package-picker" "focus" "reveal" "commands" "address" "main"
    );
    // Without a `<`, no name can end the script element or open a comment in it.
    let data = json.replace('<', r"\u003c");
    let scripts = format!(
        "<script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">{}</script>",
        without_imports(&modules)
    );
    include_str!("../../page/index.html")
        .replace("<!-- style -->", &format!("<style>{style}</style>"))
        .replace("<!-- script -->", &scripts)
}

/// Joined modules share one scope, so they have nothing left to import.
fn without_imports(modules: &str) -> String {
    let mut in_import = false;
    let is_kept = |line: &&str| {
        let dropped = in_import || line.starts_with("import ");
        in_import = dropped && !line.trim_end().ends_with(';');
        !dropped
    };
    modules.split_inclusive('\n').filter(is_kept).collect()
}
