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
    void_votes => "Void their open votes", "作废其未截止的票";
    void_for_good => "Void them for good", "永久作废";
    votes_voided => "Their votes on open articles have been withdrawn.", "其在未截止文章上的票已撤回。";
    inbox_is_empty => "Replies, mentions, tips and refunds will appear here.", "回复、提及、打赏和退款都会出现在这里。";
    unread => "New", "新";
    replied_to_you(name: &str) => "{name} replied to you", "{name} 回复了你";
    mentioned_you(name: &str) => "{name} mentioned you", "{name} 提到了你";
    sent_you_a_packet(name: &str) => "{name} sent you a red packet", "{name} 给你发了一个专属红包";
    tipped_you(name: &str, amount: &str) => "{name} tipped you {amount}", "{name} 打赏了你 {amount} 积分";
    came_back(amount: &str) => "{amount} came back from your red packet", "你的红包退回了 {amount} 积分";
    banned => "Banned", "已封禁";
}
