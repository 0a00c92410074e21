use super::*;

fn table(columns: usize, row: &str, rows: usize) -> String {
    format!("{}|\n{}|\n{}", "|a".repeat(columns), "|-".repeat(columns), row.repeat(rows))
}

#[test]
fn a_text_that_would_swell_is_refused_and_a_stored_one_is_shown_as_typed() {
    let quoted = table(300, "x\n", 700).lines().map(|line| format!("> {line}\n")).collect();
    let repeated_link = format!("[a]: https://example.com/{}\n\n{}", "&".repeat(2000), "[a] ".repeat(500));
    let nested = format!("{}a\n\n", ">".repeat(30)).repeat(300);
    for text in [table(700, "x\n", 700), table(700, "\u{3000}x\n", 700), quoted, repeated_link, nested] {
        assert_eq!(text.parse::<Markdown<10_000>>().err(), Some(Fault::TooLargeToShow), "{}", &text[..30]);
        let html = to_html(&text);
        assert!(html.starts_with("<pre") && html.len() <= most_bytes(&text), "{}", &text[..30]);
    }
}

#[test]
fn large_texts_as_people_write_them_are_accepted() {
    let full_table = table(20, &format!("{}|\n", "|1".repeat(20)), 200);
    let ruled_code = format!("```\n{}\n```", table(30, &format!("{}|\n", "| ".repeat(30)), 100));
    for text in [full_table, ruled_code, "\"".repeat(10_000), "长\n".repeat(5000), "- a\n".repeat(2500)] {
        assert!(text.parse::<Markdown<10_000>>().is_ok(), "{text}");
    }
}

/// Its HTML, with each link as `[text](address)`.
fn shown(html: String) -> String {
    let mut parts = html.trim().trim_start_matches("<p>").trim_end_matches("</p>").split("<a ");
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |shown, link| {
        let (address, rest) = link.split_once("href=\"").unwrap().1.split_once("\">").unwrap();
        let address = percent_encoding::percent_decode_str(address).decode_utf8().unwrap();
        format!("{shown}[{}", rest.replacen("</a>", &format!("]({address})"), 1))
    })
}

#[test]
fn a_link_ends_where_its_writer_meant_it_to() {
    for (before, address, after) in [
        ("见 ", "https://example.com/a", "。然后继续"),
        ("（", "https://example.com/a", "）不错"),
        ("官网：", "www.example.com", "，好"),
        ("官网", "www.example.com", "很好"),
        ("详见", "https://example.com", "即可"),
        ("详见", "http://10.0.0.1:8080", "即可"),
        ("“", "https://example.com/a?b=1", "”、"),
        ("【", "https://example.com/红包/规则", "】"),
        ("《", "https://zh.example.org/wiki/列夫·托尔斯泰", "》……"),
        ("看 ", "https://example.com/a", ",然后"),
        ("看 ", "https://example.com/a", "~"),
        ("看 ", "https://example.com/a", "(推荐)"),
        ("看 ", "https://example.com/苹果_(水果)", ""),
        ("看 ", "https://example.com/a", "～好"),
        ("看 ", "https://example.com/a", "👍"),
        ("", "https://www.清华.cn/a", "！"),
        ("See (", "https://example.com/Rust_(language)", ")."),
        ("See ", "https://example.com/__init__/a_b_c/~ann/~bo", ", then"),
        ("See ", "https://example.com/web/*/a/*/b", ""),
        ("See...", "HTTPS://EXAMPLE.COM/A", "?"),
        ("", "http://intranet/wiki", ""),
    ] {
        let scheme = if address.starts_with("www") { "https://" } else { "" };
        let expected = format!("{before}[{address}]({scheme}{address}){after}");
        assert_eq!(shown(to_html(&format!("{before}{address}{after}"))), expected);
    }
}

#[test]
fn markup_works_beside_chinese_and_only_where_it_is_meant() {
    for (typed, expected) in [
        ("**重要。**请看", "<strong>重要。</strong>请看"),
        ("请看**“重要”**的", "请看<strong>“重要”</strong>的"),
        ("这是*（斜体）*的", "这是<em>（斜体）</em>的"),
        ("原价~~100元。~~现价", "原价<del>100元。</del>现价"),
        ("每天8~9点，预算100~200元", "每天8~9点，预算100~200元"),
        ("好的~谢谢~", "好的~谢谢~"),
        ("好的~~~谢谢~~~", "好的~~~谢谢~~~"),
        ("~one~ \\~ `~a` ~~8~9点~~", "~one~ ~ <code>~a</code> <del>8~9点</del>"),
        ("8~9点**和1~2点**", "8~9点<strong>和1~2点</strong>"),
        ("**见 https://a.example/b。**请看", "<strong>见 [https://a.example/b](https://a.example/b)。</strong>请看"),
        ("**https://a.example/b**很好", "<strong>[https://a.example/b](https://a.example/b)</strong>很好"),
        ("_https://a.example/b_", "<em>[https://a.example/b](https://a.example/b)</em>"),
        (
            "www.a.example、www.b.example",
            "[www.a.example](https://www.a.example)、[www.b.example](https://www.b.example)",
        ),
        ("`https://a.example/_b_`", "<code>https://a.example/_b_</code>"),
        ("写信给ann@example.com即可", "写信给[ann@example.com](mailto:ann@example.com)即可"),
        ("**https://a.example/b**,good", "<strong>[https://a.example/b](https://a.example/b)</strong>,good"),
        ("1080*720和1920*1080", "1080*720和1920*1080"),
        ("[x](192.168.1.1/a)", "[x](https://192.168.1.1/a)"),
        ("main.rs and Node.js", "main.rs and Node.js"),
        ("[docs](example.com/docs)", "[docs](https://example.com/docs)"),
        ("[docs](example.com:8080/~a_b_c)", "[docs](https://example.com:8080/~a_b_c)"),
        ("[文档](https://example.com/a（1）)", "[文档](https://example.com/a（1）)"),
        ("[write](ann@example.com)", "[write](mailto:ann@example.com)"),
        ("[top](/b/main/top) [here](#end)", "[top](/b/main/top) [here](#end)"),
        ("[https://a.example](https://b.example)", "[https://a.example](https://b.example)"),
    ] {
        assert_eq!(shown(to_html(typed)), expected, "{typed}");
    }
}

#[test]
fn a_mention_is_of_exactly_the_member_who_is_meant() {
    let members = ["Ann", "Anna", "Ann Lee", "bob", "Jos", "李明", "王", "O'Neil", "<b>"];
    for (typed, expected) in [
        ("@Ann a good point", "[@Ann](Ann) a good point"),
        ("@anna, @ANN LEE and @AnnLee", "[@anna](Anna), [@ANN LEE](Ann_Lee) and [@AnnLee](Ann_Lee)"),
        ("(@Ann's) @Ann. @Ann Leeds", "([@Ann](Ann)'s) [@Ann](Ann). [@Ann](Ann) Leeds"),
        ("@Ann@bob/@Anna", "[@Ann](Ann)[@bob](bob)/[@Anna](Anna)"),
        ("谢谢＠李明你好，@Ann你好", "谢谢[＠李明](李明)你好，[@Ann](Ann)你好"),
        ("@王，@王芳 @李 明", "[@王](王)，@王芳 @李 明"),
        ("@李明强 请看，OK@李明 好", "@李明强 请看，OK[@李明](李明) 好"),
        ("example.com/文章/@bob", "example.com/文章/@bob"),
        ("@bob@example.social", "@bob@example.social"),
        ("@O’Neil", "[@O’Neil](O'Neil)"),
        ("**@bob**", "<strong>[@bob](bob)</strong>"),
        ("@Annie @Ann-Marie @Ann_B @José @ Ann @bob/lib", "@Annie @Ann-Marie @Ann_B @José @ Ann @bob/lib"),
        ("me@bob example.com/@bob `@bob`", "me@bob example.com/@bob <code>@bob</code>"),
        ("https://example.com/@bob/post", "[https://example.com/@bob/post](https://example.com/@bob/post)"),
        ("https://example.com/?to=@bob", "[https://example.com/?to=@bob](https://example.com/?to=@bob)"),
        ("[@bob](https://example.com)", "[@bob](https://example.com)"),
        ("@\\<b>", "[@&lt;b&gt;](&lt;b&gt;)"),
    ] {
        let asked = possible_names(typed);
        let find = |typed: &str| {
            assert!(asked.iter().any(|name| name == typed), "{typed}");
            members.iter().find(|name| is_spelling_of(typed, name)).map(|name| (typed.to_owned(), name))
        };
        let mut mentions = Mentions::default();
        for (typed, name) in mentioned(typed, find) {
            mentions.add(&typed, &name.replace(' ', "_"));
        }
        assert_eq!(shown(to_html_with(typed, &mentions)), expected);
    }
}

#[test]
fn a_script_link_is_never_live() {
    for markdown in [
        "[x](javascript:alert(1))",
        "[x](JaVa&#x53;cript:alert(1))",
        "![x](data:image/png;base64,AAAA)",
        "[x][y]\n\n[y]: vbscript:run",
    ] {
        assert_eq!(to_html(markdown), "<p>x</p>\n", "{markdown}");
    }
}

#[test]
fn typed_html_stays_text() {
    assert_eq!(to_html("a <b onclick=x>"), "<p>a &lt;b onclick=x&gt;</p>\n");
}

#[test]
fn a_picture_becomes_a_link() {
    assert_eq!(
        to_html("![](https://example.com/a.png)"),
        "<p><a rel=\"nofollow ugc\" href=\"https://example.com/a.png\">https://example.com/a.png</a></p>\n"
    );
}
