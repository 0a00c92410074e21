messages! {
    own_name => "English", "简体中文";
    skip_to_content => "Skip to the content", "跳到正文";
    demo => "Demo: a made-up crowd", "演示站：人群是模拟的";
    account => "Account", "账号";
    more => "More", "更多";
    older => "Older", "更早";
    close => "Close", "关闭";
    optional => "Optional.", "选填。";
    share => "Share", "分享";
    qr_code => "A QR code of the link", "链接的二维码";
    reconnecting => "Reconnecting…", "正在重新连接…";
    no_connection => "The site could not be reached. Check your connection and try again.", "无法连接到网站，请检查网络后重试。";
    page_not_found => "Page not found", "页面不存在";
    back_in_a_moment => "Back in a moment", "马上回来";
    cannot_show_page => "This page cannot be shown", "无法显示此页面";
    try_again => "Try again", "重试";
    to_front_page => "Go to the front page", "返回首页";
    search => "Search", "搜索";
    inbox => "Inbox", "消息";
    saved_articles => "Saved", "收藏";
    profile => "Profile", "个人主页";
    reports => "Reports", "举报处理";
    moderation_log => "Moderation log", "管理日志";
    feed => "Feed", "订阅";
    preview => "Preview", "预览";
    done => "Done.", "已完成。";
    it_counted_once => "That has gone through, and only once.", "已生效，且只生效一次。";
    unsent => "You wrote this, and it has not been sent", "你写的这些内容还没有发出";
    discard => "Throw it away", "丢弃";
    you_are_banned => "You have been banned from this board.", "你已被本版封禁。";
    board_is_out_of_reach => "This board has been deleted, or is no longer open to you.", "本版已被删除，或已不再对你开放。";
    rehearsal_was_cleared => "The host has cleared the rehearsal, so everybody joins afresh.", "主持人已清空彩排，大家都需要重新加入。";
    row_was_released => "You have been signed out. The host may have released your row of the roster.",
        "你已退出，可能是主持人解除了你在名单中的绑定。";
    you_were_signed_out => "You have been signed out.", "你已退出登录。";
    join_again => "Join again", "重新加入";
    shown_once => "Copy this now. It is not shown again.", "请现在复制，之后不会再显示。";
    menu => "Menu", "菜单";
    run_the_board => "Run this board", "管理本版";
    run_the_event => "Run this event", "管理活动";
    run_the_site => "Run the site", "管理站点";
    about_and_rules => "About and rules", "简介与规则";
    the_community => "Community", "社区";
    the_party => "Party", "年会";
    be_the_host => "Be the host", "我来主持";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    settings => "Settings", "设置";
    dashboard => "Dashboard", "数据概览";
    sections => "Sections", "管理栏目";
    manage => "Points", "积分";
    look => "Look", "外观";
    who_comes_in => "Who comes in", "准入";
    saved => "Saved.", "已保存。";
}
