messages! {
    wallet => "Wallet", "钱包";
    how_to_get_points => "You have no points yet. Grab a red packet, or ask the board's owner for some.",
        "你还没有积分。去抢个红包，或请版主发放一些。";

    tip_the_author => "Tip the author", "打赏作者";
    give_the_tip => "Give the tip", "打赏";
    tip_given => "Your tip has been given.", "打赏成功。";
    tipped(amount: &str) => "Readers have tipped {amount}.", "读者已打赏 {amount} 积分。";
    amount => "Amount", "积分";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    recurring_packets => "Recurring red packets", "定期红包";
    recurring_hint => "Each is paid from your own balance. What is not taken comes back after a day.",
        "从你的余额中支付，一天后未领完的部分会退回。";
    set_one_up => "Set one up", "新建一个";
    how_often => "How often", "频率";
    each_day => "Each day", "每天";
    mondays => "Mondays", "每周一";
    tuesdays => "Tuesdays", "每周二";
    wednesdays => "Wednesdays", "每周三";
    thursdays => "Thursdays", "每周四";
    fridays => "Fridays", "每周五";
    saturdays => "Saturdays", "每周六";
    sundays => "Sundays", "每周日";
    blank_is_one_each => "If this is left empty, each member gets one.", "留空则每位成员一份。";
    start_sending => "Start sending", "开始发送";
    stop_sending => "Stop", "停止";
    next_in(span: &str) => "next in {span}", "下一次在 {span}后";
    recurring_was_unpaid(amount: &str) => "A recurring red packet was not sent: it takes {amount} points",
        "定期红包未能发出：余额不足 {amount} 积分";
    balance => "Balance", "余额";
    received => "Received", "累计收到";
    sent => "Sent", "累计发出";
    statement => "Statement", "明细";
    issued_to_you => "Issued by the owner", "版主发放";
    welcome_gift => "Welcome gift", "新人礼";
    you_sent_a_packet => "Red packet sent", "发出红包";
    refund => "Refund from your red packet", "红包退回";
    balance_after(balance: &str) => "balance {balance}", "余额 {balance}";
    issued => "Issued", "已发行";
    in_balances => "In balances", "成员余额";
    held_in_packets => "Held in packets", "红包中待领";
    books_explained => "Issued = balances + held, always.", "已发行恒等于成员余额加红包中待领。";
    members[count] => "The board has 1 member.", "The board has {count} members.", "本版共有 {count} 名成员。";
    issue_points => "Issue points", "发放积分";
    to_whom => "To", "发给";
    one_member => "One member", "一位成员";
    every_member => "Every member", "每位成员";
    new_members => "New members", "新成员";
    welcome_gift_hint => "Issued to each new member. Where anyone can sign up, one person can collect it many times.",
        "每位新成员都会获得。如果任何人都能注册，一个人就可以反复领取。";
    set_the_gift => "Set the gift", "设置新人礼";
    tip_to(name: &str) => "Tip to {name}", "打赏 {name}";
    tip_from(name: &str) => "Tip from {name}", "来自 {name} 的打赏";
    issue => "Issue", "发放";
    points_issued => "The points have been issued.", "积分已发放。";
}
