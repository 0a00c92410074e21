//! The fields that sites add to an address to learn who shared it, and where.

const ON_ANY_SITE: &str = "fbclid gclid dclid gbraid wbraid gad_source msclkid yclid twclid ttclid igshid mc_cid \
                           mc_eid mkt_tok srsltid _hsenc _hsmi";

/// Sites, and their own. On another site, the same word may say which page is meant.
const ON_ONE_SITE: [(&str, &str); 12] = [
    ("youtube.com youtu.be", "si feature pp ab_channel"),
    (
        "bilibili.com b23.tv",
        "spm_id_from from_spmid spmid vd_source share_source share_medium share_plat share_session_id share_tag \
         share_from share_times bbid buvid ts timestamp unique_k is_story_h5 plat_id trackid seid",
    ),
    ("x.com twitter.com", "s t ref_src ref_url"),
    ("reddit.com", "share_id rdt"),
    ("instagram.com", "igsh"),
    ("spotify.com", "si"),
    ("linkedin.com", "trk rcm trackingid"),
    ("tiktok.com", "_t _r is_from_webapp sender_device"),
    ("nytimes.com", "smid smtyp"),
    ("zhihu.com", "share_code"),
    ("mp.weixin.qq.com", "mpshare srcid sharer_shareid sharer_sharetime sharer_shareinfo sharer_shareinfo_first"),
    ("taobao.com tmall.com aliyun.com csdn.net", "spm"),
];

fn is_tracker(host: &str, field: &str) -> bool {
    let is_on = |site: &str| host.strip_suffix(site).is_some_and(|start| start.is_empty() || start.ends_with('.'));
    let own = ON_ONE_SITE.into_iter().filter(|(sites, _)| sites.split(' ').any(is_on)).map(|(_, fields)| fields);
    field.starts_with("utm_") || own.chain([ON_ANY_SITE]).flat_map(str::split_whitespace).any(|known| known == field)
}

/// `tail` is all that follows `host`. The rest of it stays byte for byte.
pub(super) fn without_trackers(host: &str, tail: &str) -> String {
    let (location, fragment) = tail.split_at(tail.find('#').unwrap_or(tail.len()));
    let Some((path, query)) = location.split_once('?') else {
        return tail.to_owned();
    };
    let is_kept = |pair: &&str| !is_tracker(host, &pair.split('=').next().unwrap_or_default().to_ascii_lowercase());
    let kept: Vec<&str> = query.split('&').filter(is_kept).collect();
    let mark = if kept.is_empty() { "" } else { "?" };
    format!("{path}{mark}{}{fragment}", kept.join("&"))
}
