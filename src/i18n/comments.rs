messages! {
    discussion => "Comments", "评论";
    comments[count] => "1 comment", "{count} comments", "{count} 条评论";
    comment => "Comment", "评论";
    your_comment => "Your comment", "你的评论";
    your_reply => "Your reply", "你的回复";
    comment_hint => "Markdown works. @name tells a member.", "支持 Markdown。用 @名字 提醒成员。";
    comment_posted => "Your comment has been posted.", "评论已发布。";
    sign_in_to_comment => "Sign in to comment", "登录后评论";
    it_is_locked => "A moderator has locked this.", "管理员已锁定此内容。";
    reply => "Reply", "回复";
    in_reply_to => "↑ What this replies to", "↑ 查看上文";
    more_replies[count] => "1 more reply", "{count} more replies", "还有 {count} 条回复";
    show_new_comments => "Show new comments", "查看新评论";
    fold => "Fold or unfold", "折叠或展开";
    was_edited => "edited", "已编辑";
    removed => "Removed", "已移除";
    deleted => "Deleted", "已删除";
    it_was_deleted => "This has been deleted by its author.", "此内容已被作者删除。";
    it_was_taken_down => "A moderator has removed this.", "此内容已被管理员移除。";
    edit => "Edit", "编辑";
    report => "Report", "举报";
    moderate => "Moderate", "管理操作";
    unread => "New", "新";
    of_which_new(count: u32) => ", {count} new", "，其中 {count} 条新评论";
    add_a_picture => "Add a picture", "添加图片";
    moderators_reason(reason: &str) => "The moderator's reason: {reason}", "管理员给出的理由：{reason}";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    comment_by(name: &str) => "A comment by {name}", "{name} 的评论";
    stored_version => "Meanwhile, this was saved from another page. Saving again replaces it.",
        "在此期间，另一个页面保存了以下内容。再次保存将覆盖它。";
}
