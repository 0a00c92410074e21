messages! {
    rankings => "Rankings", "榜单";
    hot => "Hot", "热门";
    newest => "New", "最新";
    top => "Top", "高票";
    earlier => "Earlier", "更早的文章";
    show_new_order => "Show the new order", "查看最新排序";
    no_articles => "Nothing here yet", "这里还空着";
    no_questions_hint => "Be the first to ask. The room votes on what it wants answered.", "来提第一个问题吧，大家会投票选出最想听的。";
    no_articles_hint => "Share a link or ask a question, and watch the votes come in.", "分享一个链接或提一个问题，看看大家怎么投票。";

    vote => "Vote", "投票";
    views[count] => "1 view", "{count} views", "{count} 次浏览";
    time_left(span: &str) => "{span} left", "首页还剩 {span}";
    off_the_front_page => "off the front page", "已离开首页";
    voting_closed => "voting closed", "投票已截止";
    voting_closes_in(span: &str) => "Voting closes in {span}.", "投票将于 {span}后截止。";

    post => "Post", "发帖";
    ask => "Ask", "提问";
    ask_a_question => "Ask a question", "提个问题";
    details => "Details", "补充说明";
    your_question => "Your question", "你的问题";
    post_an_article => "Post an article", "发布文章";
    title => "Title", "标题";
    link => "Link", "链接";
    content => "Text", "正文";
    content_hint => "Optional. Markdown works: **bold**, lists, links and code.", "选填。支持 Markdown：**粗体**、列表、链接和代码。";
    publish => "Publish", "发布";
    see_it => "Go to it", "去看看";
    tags => "Tags", "标签";
    tags_hint => "Optional. Up to five, with commas between.", "选填。最多五个，用逗号分隔。";
    period => "Period", "时间范围";
    past_day => "Day", "一天";
    past_week => "Week", "一周";
    past_month => "Month", "一月";
    all_time => "All time", "全部";
    pinned => "pinned", "置顶";
    edited(ago: &str) => "Edited {ago}.", "{ago}编辑过。";
    save_for_later => "Save", "收藏";
    unsave => "Saved ✓", "已收藏 ✓";
    in_a_comment => "In a comment: ", "评论中：";
    follow => "Follow", "关注";
    following => "Following ✓", "已关注 ✓";
    it_will_wait => "This will appear once a moderator has approved it.", "管理员审核通过后才会显示。";
    your_edit_waits => "Your edit is waiting for approval.", "你的修改正在等待审核。";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    an_edit_will_wait => "An edit waits for a moderator. Until then, the article stays as it is.",
        "修改需经管理员审核，在此之前文章保持原样。";
    your_pictures => "Your pictures", "你的图片";
    upload_the_picture => "Upload it", "上传";
    its_line => "Its line of Markdown", "对应的 Markdown";
    then_copy_its_line => "Then copy its line into your post or comment.",
        "上传后，把它对应的那一行复制到文章或评论里。";
    picture_room_used(used: u64, room: u32) => "This board's pictures take {used} of its {room} MB.",
        "本版图片已用 {used} MB，共 {room} MB。";
    picture_is_unused => "in no text, so it goes after a day", "未被使用，一天后将被清除";
    room_for_pictures => "Room for pictures, in MB", "图片空间（MB）";
    room_for_pictures_hint => "For all of the pictures in posts and comments. With 0, none can be uploaded.",
        "文章和评论中所有图片的总量。填 0 则不能上传。";
    articles_found[count] => "1 article was found.", "{count} articles were found.", "找到 {count} 篇文章。";
    order_of_results => "Order", "排序";
    best_match => "Best match", "最相关";
    newest_first => "Newest", "最新";
    most_votes => "Most votes", "票数最多";
    unlock => "Unlock", "解锁";
    search_hint => "Titles, text, comments, tags, authors and links. Put a phrase in quotation marks.",
        "可搜索标题、正文、评论、标签、作者和链接。整句请加引号。";
    nothing_found_yet => "Nothing has been found so far.", "暂时还没有找到。";
    search_is_partial => "This board is still being indexed, so newer articles are missing. Search again in a moment.",
        "正在建立索引，较新的文章暂时搜不到，请稍后再搜一次。";
    nothing_found => "No article or comment has all of those words.", "没有找到相关文章。";
    nothing_saved => "Press Save on an article's page to keep it here.", "在文章页点“收藏”，它就会出现在这里。";
    no_tags => "No article has a tag yet.", "还没有文章使用标签。";
    pin => "Pin", "置顶";
    unpin => "Unpin", "取消置顶";
    lock => "Lock", "锁定";
    voters => "Voters", "投票者";
    voters_hint => "Only moderators see this, and only while voting is open.", "仅管理员在投票期间可见。";
    account_age(span: &str) => "account: {span} old", "注册 {span}";
}
