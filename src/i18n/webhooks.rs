messages! {
    webhooks => "Chat", "群通知";
    add_a_webhook => "Send news to a chat", "把动态发到群里";
    webhooks_hint => "Add a bot or an incoming webhook to the channel, and paste its address here.",
        "在群里添加自定义机器人，再把它的 Webhook 地址粘贴到这里。";
    send_to => "Send to", "发送到";
    feishu => "Feishu or Lark", "飞书";
    wecom => "WeCom", "企业微信";
    dingtalk => "DingTalk", "钉钉";
    signed_json => "A program, as signed JSON", "程序（带签名的 JSON）";
    webhook_address => "Webhook address", "Webhook 地址";
    signing_secret => "Signing secret", "签名密钥";
    signing_secret_hint => "If the bot checks signatures.", "如果机器人开启了签名校验（加签）。";
    new_articles => "New articles", "新文章";
    new_articles_hint => "Each one, once anybody may see it.", "每篇文章公开后即发送。";
    top_of_the_day => "The day's top five", "今日前五";
    top_of_the_day_hint => "Once a day, of the last 24 hours.", "每天一次，统计过去 24 小时。";
    packets_topic_hint => "When one opens, unless it is for named members.", "红包开抢时发送，专属红包除外。";
    reports_topic_hint => "Also posts that wait for approval. This is for the moderators' own channel.",
        "包括待审核的文章，适合发到管理员群。";
    time_of_day => "At", "时间";
    webhook_added => "Added. Now send it a test.", "已添加，可以发一条测试消息。";
    send_a_test => "Send a test", "发送测试";
    messages_wait[count] => "1 message is waiting.",
        "{count} messages are waiting.",
        "{count} 条消息等待发送。";
    messages_dropped[count] => "1 message was dropped for lack of room.",
        "{count} messages were dropped for lack of room.",
        "队列已满，丢弃了 {count} 条消息。";
    delivered => "Delivered", "已送达";
    not_delivered => "Failed", "失败";
    will_be_tried_again => "Will be retried", "稍后重试";
    refused_by_receiver => "Refused", "被拒收";
    nothing_to_send => "Nothing to send", "无需发送";
    webhook_is_full => "A chat is not taking its messages, and the oldest are being dropped",
        "有一个群通知无法送达，最早的消息正在被丢弃";
    a_new_article => "New article", "新文章";
    a_packet_is_open => "🧧 A red packet is open", "🧧 红包开抢了";
    for_the_moderators => "For the moderators", "待管理员处理";
    an_article_was_reported => "An article has been reported", "有文章被举报";
    a_comment_was_reported => "A comment has been reported", "有评论被举报";
    a_packet_was_reported => "A red packet has been reported", "有红包被举报";
    a_post_waits => "A post is waiting for approval", "有文章等待审核";
    a_test => "A test", "测试消息";
    news_will_come_here => "The board's news will come here", "本版的动态会发到这里";
    not_public => "this address is not public. Whoever runs the server can allow it with --allow-webhooks-to.",
        "这不是公网地址。服务器管理员可以用 --allow-webhooks-to 放行。";
    too_many_webhooks => "A board can have ten webhooks.", "每个版面最多 10 个 Webhook。";
}
