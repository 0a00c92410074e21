messages! {
    red_packet => "Red packet", "红包";
    red_packets => "Red packets", "红包";
    packet_from(sender: &str) => "Red packet from {sender}", "{sender} 的红包";
    open_packet_from(sender: &str) => "Open the red packet from {sender}", "打开 {sender} 的红包";
    default_greeting => "Best wishes!", "恭喜发财，大吉大利";
    shares_left(left: u32, shares: u32) => "{left} of {shares} left", "还剩 {left}/{shares} 个";
    you_got(amount: &str) => "You got {amount}", "已领取 {amount}";
    all_taken => "All taken", "已被抢光";
    packet_closed => "Closed", "已过期";
    see_who_got_what => "See who got what", "看看大家的手气";
    added_to_your_wallet => "points added to your wallet", "积分已存入你的钱包";
    already_in_your_wallet => "points, from your earlier grab", "积分，你之前已领取";
    your_share => "Your share", "你领到的积分";
    taken_of(taken: u32, shares: u32, total: &str) => "{taken} of {shares} taken, {total} in all", "已领取 {taken}/{shares} 个，共 {total} 积分";
    closes_in(span: &str) => "Closes in {span}", "{span}后过期";
    went_back(amount: &str) => "Closed: {amount} went back", "已过期，退回 {amount}";
    takers => "Takers", "领取记录";
    nobody_yet => "Nobody has opened it yet.", "还没有人领取。";
    luckiest => "Luckiest", "手气最佳";
    luckiest_is(name: &str, amount: &str) => "{name} was luckiest, with {amount}.", "{name} 手气最佳，领到 {amount}。";
    no_packets => "No red packets yet", "还没有红包";
    no_packets_hint => "Send one, and everybody on the board sees it at once.", "发一个吧，版上的人马上就能看到。";

    send_a_packet => "Send a red packet", "发红包";
    lucky_explained => "The total is split at random. Each person can take one share.", "总额随机分配，每人只能领一份。";
    total => "Total", "总积分";
    you_have(balance: &str) => "You have {balance}.", "你有 {balance} 积分。";
    shares => "Shares", "红包个数";
    greeting => "Greeting", "祝福语";
    lifetime => "Open for", "有效期";
    lifetime_hint => "What is left then comes back to you.", "到期未领完的积分将退回给你。";
    send_packet => "Send the packet", "塞进红包";

    wallet => "Wallet", "钱包";
    balance => "Balance", "余额";
    received => "Received", "累计收到";
    sent => "Sent", "累计发出";
    statement => "Statement", "明细";
    how_to_get_points => "You have no points yet. Grab a red packet, or ask the board's owner for some.",
        "你还没有积分。去抢个红包，或请版主发放一些。";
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
    whose_name => "The member who gets them.", "接收积分的成员。";
    amount => "Amount", "积分";
    issue => "Issue", "发放";
    points_issued => "The points have been issued.", "积分已发放。";
}
