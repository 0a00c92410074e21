//! What links to one page have in common. Where it is in doubt, they are two pages.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use url::Url;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub(super) fn identity(url: &Url) -> String {
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let host = host.strip_prefix("www.").unwrap_or(host).replace(".m.wikipedia.org", ".wikipedia.org");
    let segments: Vec<String> = url.path().split('/').skip(1).map(evenly_escaped).collect();
    let mut path: Vec<&str> = segments.iter().map(String::as_str).collect();
    path.pop_if(|last| matches!(*last, "index.html" | "index.htm"));
    while path.pop_if(|last| last.is_empty()).is_some() {}
    let fields = sorted_fields(url.query().unwrap_or_default());
    if let Some(known) = on_a_large_site(&host, &path, &fields) {
        return known;
    }
    // In some single-page apps the fragment names the page.
    let names_a_page = |fragment: &&str| fragment.contains(['/', '!', '=', '@']) && !fragment.contains(":~:");
    let page = url.fragment().filter(names_a_page).unwrap_or_default();
    let query: Vec<String> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let port = url.port().map_or_default(|port| format!(":{port}"));
    format!("{host}{port}/{}?{}#{page}", path.join("/"), query.join("&"))
}

/// It goes by bytes, since not every site's addresses are in UTF-8.
fn evenly_escaped(part: &str) -> String {
    percent_encode(&percent_decode_str(part).collect::<Vec<u8>>(), ESCAPED).to_string()
}

/// Those of one name keep their order, which may matter.
fn sorted_fields(query: &str) -> Vec<(String, String)> {
    let field = |pair: &str| {
        let pair = pair.replace('+', " ");
        let (name, value) = pair.split_once('=').unwrap_or((&pair, ""));
        (evenly_escaped(name), evenly_escaped(value))
    };
    let mut fields: Vec<_> = query.split('&').filter(|pair| !pair.is_empty()).map(field).collect();
    fields.sort_by(|(one, _), (other, _)| one.cmp(other));
    fields
}

/// These give a video, a paper or a post an id, and several addresses.
fn on_a_large_site(host: &str, path: &[&str], fields: &[(String, String)]) -> Option<String> {
    let field = |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    let site = ["m.", "mobile.", "old."].iter().find_map(|start| host.strip_prefix(start)).unwrap_or(host);
    Some(match (site, path) {
        ("youtube.com", ["watch"]) => format!("youtube {}", field("v")?),
        ("youtube.com", ["embed", "videoseries" | "live_stream"]) => return None,
        ("youtu.be", [video]) | ("youtube.com", ["shorts" | "embed" | "live", video]) => format!("youtube {video}"),
        ("bilibili.com", ["video", video]) | ("b23.tv", [video]) => {
            format!("bilibili {video} {}", field("p").unwrap_or("1"))
        }
        ("arxiv.org", ["abs" | "pdf" | "html", paper @ ..]) => {
            format!("arxiv {}", paper.join("/").trim_end_matches(".pdf"))
        }
        ("x.com" | "twitter.com", [_, "status", post]) => format!("x {post}"),
        ("redd.it", [post]) | ("reddit.com", ["r", _, "comments", post] | ["r", _, "comments", post, _]) => {
            format!("reddit {post}")
        }
        ("mp.weixin.qq.com", ["s"]) => format!("weixin {} {} {}", field("__biz")?, field("mid")?, field("idx")?),
        ("mp.weixin.qq.com", ["s", post]) => format!("weixin {post}"),
        _ => return None,
    })
}
