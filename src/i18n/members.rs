messages! {
    has_joined => "Joined", "已加入";
    not_joined => "Not joined", "未加入";
    judge => "Judge", "评委";
    moderator => "Moderator", "管理员";
    owner => "Owner", "版主";
    karma => "Karma", "声望";
    history => "History", "历史";
    joined_ago(ago: &str) => "Joined {ago}.", "{ago}加入。";
    imported_author => "This author's articles were imported from another site.", "这位作者的文章导入自其他网站。";
    ban => "Ban", "封禁";
    unban => "Lift the ban", "解除封禁";
    make_a_moderator => "Make a moderator", "设为管理员";
    dismiss_moderator => "No longer a moderator", "取消管理员";
    make_reset_link => "Make a reset link", "生成重置链接";
    void_votes => "Void their votes", "作废其投票";
    void_for_good => "Void them for good", "永久作废";
    votes_voided => "Their votes on open articles and on comments have been withdrawn.", "其在未截止文章和评论上的票已撤回。";
    inbox_is_empty => "Replies, mentions, tips and what you follow will appear here.", "回复、提及、打赏和你关注的内容都会出现在这里。";
    replied_to_you(name: &str) => "{name} replied to you", "{name} 回复了你";
    mentioned_you(name: &str) => "{name} mentioned you", "{name} 提到了你";
    sent_you_a_packet(name: &str) => "{name} sent you a red packet", "{name} 给你发了一个专属红包";
    tipped_you(name: &str, amount: &str) => "{name} tipped you {amount}", "{name} 打赏了你 {amount} 积分";
    came_back(amount: &str) => "{amount} came back from your red packet", "你的红包退回了 {amount} 积分";
    banned => "Banned", "已封禁";
    commented_on_followed(name: &str) => "{name} commented on an article that you follow",
        "{name} 评论了你关注的文章";
    new_with_tag(tag: &str) => "A new article in #{tag}", "#{tag} 有新文章";
    yours_was_approved => "Your post has been approved", "你的文章已通过审核";
    yours_was_refused => "Your post was not approved", "你的文章未通过审核";
    yours_was_removed => "Your post has been removed", "你的文章已被移除";
    your_comment_was_removed => "Your comment has been removed", "你的评论已被移除";
    your_packet_was_removed => "Your red packet has been removed", "你的红包已被移除";
    yours_was_restored => "What you wrote has been restored", "你的内容已恢复";
    your_edit_was_approved => "Your edit has been approved", "你的修改已通过审核";
    your_edit_was_refused => "Your edit was not approved", "你的修改未通过审核";
    your_ban_was_lifted => "Your ban has been lifted", "你的封禁已解除";
    added_you(name: &str) => "{name} has made you a member", "{name} 已把你加为成员";
    what_you_follow => "What you follow", "你的关注";
    unfollow => "Unfollow", "取消关注";
    following_hint => "Press Follow on an article or a tag's page, and your inbox will tell you what is new.",
        "在文章页或标签页点“关注”，有新内容时就会收到消息。";
    private_feed_lead => "This board is private, so a feed reader needs an address of your own. Whoever has it can read new articles for as long as you are a member.",
        "本版不公开，订阅器需要使用你的专属地址。只要你还是成员，持有该地址的人就能阅读新文章。";
    make_my_address => "Make my address", "生成我的地址";
    your_feed_address => "Your address", "你的地址";
    joining_heading => "Joining", "加入方式";
    joining_is_open => "Joining is open.", "目前开放加入。";
    joining_is_by_link => "Whoever has the board's link can join.", "持有本版链接的人都可以加入。";
    joining_is_closed => "Joining is closed. Members stay, and only a moderator can add one.",
        "已关闭加入。现有成员不受影响，只有管理员可以添加成员。";
    close_joining => "Close joining", "关闭加入";
    open_joining => "Open joining", "开放加入";
    replace_the_link => "Replace the link", "更换链接";
    replace_it_now => "Replace it now", "立即更换";
    link_replaced => "The old link no longer works.", "旧链接已失效。";
    replace_link_hint => "Members stay. The old link and its QR code then let nobody in, so do this after a ban.",
        "现有成员不受影响。旧链接和二维码将失效，封禁某人后建议更换。";
    add_a_member => "Add a member by name", "按用户名添加成员";
    add_member_hint => "They need an account on this site.", "对方需要已有本站账号。";
    member_added => "They are a member now.", "已添加为成员。";
}
