messages! {
    own_name => "English", "简体中文";
    skip_to_content => "Skip to the content", "跳到正文";
    demo => "Demo: the crowd is made up, and everything is thrown away when it stops.", "演示站：人群是模拟的，停止后所有数据即被丢弃。";
    account => "Account", "账号";
    more => "More", "更多";
    older => "Older", "更早";
    close => "Close", "关闭";
    optional => "Optional.", "选填。";
    share => "Share", "分享";
    qr_code => "A QR code of the link", "链接的二维码";
    saved => "Saved.", "已保存。";
    settings => "Settings", "设置";
    manage => "Manage", "管理";
    reconnecting => "Reconnecting…", "正在重新连接…";
    no_connection => "The site could not be reached. Check your connection and try again.", "无法连接到网站，请检查网络后重试。";
    page_not_found => "Page not found", "页面不存在";
    back_in_a_moment => "Back in a moment", "马上回来";
    cannot_show_page => "This page cannot be shown", "无法显示此页面";
    try_again => "Try again", "重试";
    to_front_page => "Go to the front page", "返回首页";
}
