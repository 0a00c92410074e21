use super::*;
use crate::domain::fault::Fault;

fn link(typed: &str) -> Link {
    typed.parse().unwrap()
}

#[test]
fn a_link_is_tidied_at_the_front_only() {
    for (typed, stored) in [
        ("example.com/a", "https://example.com/a"),
        ("  HTTPS://Example.com/a ", "https://example.com/a"),
        ("https://example.com/a。", "https://example.com/a"),
        ("example.com:8080/A", "https://example.com:8080/A"),
        ("example.com/go?to=http://a.example", "https://example.com/go?to=http://a.example"),
        ("https://example.com/p?utm_medium=x&q=a+b%20", "https://example.com/p?q=a+b%20"),
        ("https://example.com/p?utm_source=x#top", "https://example.com/p#top"),
        ("https://youtu.be/abc?si=A&t=30", "https://youtu.be/abc?t=30"),
        ("https://example.com/p?si=A&s=1&t=2&from=x", "https://example.com/p?si=A&s=1&t=2&from=x"),
        ("https://notyoutube.com/p?si=A", "https://notyoutube.com/p?si=A"),
        ("https://x.com/ann/status/1?s=20&t=A", "https://x.com/ann/status/1"),
        (
            "https://www.bilibili.com/video/BV1x/?p=2&spm_id_from=333.1&vd_source=f&share_source=copy_web",
            "https://www.bilibili.com/video/BV1x/?p=2",
        ),
        ("https://example.com/红包?q='", "https://example.com/红包?q='"),
    ] {
        assert_eq!(link(typed).address, stored);
    }
}

#[test]
fn links_to_one_page_share_an_identity_and_no_two_pages_do() {
    let pages: &[&[&str]] = &[
        &["https://example.com/a", "http://www.example.com/a/#main", "example.com./%61?", "example.com/a#:~:text=b"],
        &["example.com/A"],
        &["example.com:8080/a"],
        &["m.example.com/a"],
        &["example.com/a/b"],
        &["example.com/a%2Fb"],
        &["example.com/d/?a=1&b=2", "example.com/d/index.html?b=2&a=1", "example.com/d?b=2&&a=1&fbclid=x"],
        &["example.com/d/?a=2&b=1"],
        &["example.com/d/?a=1%26b=2"],
        &["example.com/d/myindex.html?a=1&b=2"],
        &["example.com/?stop=1&stop=2"],
        &["example.com/?stop=2&stop=1"],
        &["example.com/红包?q=a+b", "example.com/%e7%ba%a2%E5%8C%85?q=a%20b"],
        &["example.com/红包?q=a%2Bb"],
        &["example.com/?q=%D6%D0"],
        &["example.com/?q=%B9%FA"],
        &["example.com/#/a"],
        &["example.com/#/b"],
        &["example.com/#id=1"],
        &["example.com/#id=2"],
        &["example.com/#@ann"],
        &["example.com/#@bo"],
        &["mp.weixin.qq.com/s/abc", "mp.weixin.qq.com/s/abc?scene=1&from=timeline"],
        &["www10.org"],
        &["10.org"],
        &[
            "https://youtu.be/abc?si=A",
            "https://youtube.com/watch?v=abc",
            "m.youtube.com/watch?feature=share&v=abc&t=30s&list=L&index=2",
            "www.youtube.com/shorts/abc",
            "www.youtube.com/embed/abc",
        ],
        &["youtu.be/abC"],
        &["youtube.com/playlist?list=L"],
        &["youtube.com/playlist?list=M"],
        &["youtube.com/embed/videoseries?list=L"],
        &["youtube.com/embed/videoseries?list=M"],
        &["www.bilibili.com/video/BV1x/?spm_id_from=3&vd_source=f", "m.bilibili.com/video/BV1x?p=1&t=9", "b23.tv/BV1x"],
        &["www.bilibili.com/video/BV1x?p=2"],
        &["arxiv.org/abs/1706.03762", "arxiv.org/pdf/1706.03762.pdf", "https://arxiv.org/pdf/1706.03762"],
        &["arxiv.org/abs/1706.03762v2", "arxiv.org/pdf/1706.03762v2"],
        &["arxiv.org/abs/hep-th/9901001", "arxiv.org/pdf/hep-th/9901001.pdf"],
        &["twitter.com/Ann/status/1?s=20", "x.com/ann/status/1", "mobile.twitter.com/i/status/1"],
        &["x.com/ann/status/2"],
        &["old.reddit.com/r/rust/comments/a1/a_title/", "redd.it/a1", "www.reddit.com/r/rust/comments/a1?share_id=x"],
        &["reddit.com/r/rust/comments/a1/a_title/c1/"],
        &["en.wikipedia.org/wiki/Rust", "en.m.wikipedia.org/wiki/Rust"],
        &["zh.wikipedia.org/wiki/Rust"],
        &[
            "mp.weixin.qq.com/s?__biz=A&mid=1&idx=1&sn=b&chksm=c&scene=21",
            "mp.weixin.qq.com/s?__biz=A&mid=1&idx=1&sn=b",
        ],
        &["mp.weixin.qq.com/s?__biz=A&mid=1&idx=2&sn=d"],
    ];
    let mut seen = std::collections::HashSet::new();
    for links in pages {
        assert!(seen.insert(link(links[0]).identity), "{}", links[0]);
        for other in &links[1..] {
            assert_eq!(link(other).identity, link(links[0]).identity, "{other}");
        }
    }
}

#[test]
fn only_web_links_are_accepted() {
    for typed in [
        "javascript:alert(1)",
        "java\tscript:alert(1)",
        "javascript://example.com/%0Aalert(1)",
        "data:text/html,x",
        "ftp://example.com",
        "mailto:a@example.com",
        "https://bank.example@evil.example",
        "https://",
        "two words",
        "word",
        "3.14",
    ] {
        assert_eq!(typed.parse::<Link>(), Err(Fault::NotWebLink), "{typed}");
    }
}

#[test]
fn a_link_has_at_most_2048_bytes() {
    let of_length = |bytes: usize| format!("https://example.com/{}", "a".repeat(bytes - 20));
    assert!(of_length(2048).parse::<Link>().is_ok());
    assert_eq!(of_length(2049).parse::<Link>(), Err(Fault::TooManyBytes { most: 2048 }));
}
