messages! {
    red_packet => "Red packet", "红包";
    red_packets => "Red packets", "红包";
    packet_from(sender: &str) => "Red packet from {sender}", "{sender} 的红包";
    open_packet_from(sender: &str) => "Open the red packet from {sender}", "打开 {sender} 的红包";
    default_greeting => "Best wishes!", "恭喜发财，大吉大利";
    shares_left(left: u32, shares: u32) => "{left} of {shares} left", "还剩 {left}/{shares} 个";
    you_got(amount: &str) => "You got {amount}", "已领取 {amount}";
    all_taken => "All taken", "已被抢光";
    packet_closed => "Closed", "已结束";
    see_who_got_what => "See who got what", "看看大家的手气";
    added_to_your_wallet => "points added to your wallet", "积分已存入你的钱包";
    already_in_your_wallet => "points, from your earlier grab", "积分，你之前已领取";
    your_share => "Your share", "你领到的积分";
    taken_of(taken: u32, shares: u32, total: &str) => "{taken} of {shares} taken, {total} in all", "已领取 {taken}/{shares} 个，共 {total} 积分";
    closes_in(span: &str) => "Closes in {span}", "{span}后过期";
    went_back(amount: &str) => "Closed: {amount} went back", "已结束，退回 {amount}";
    takers => "Takers", "领取记录";
    nobody_yet => "Nobody has opened it yet.", "还没有人领取。";
    luckiest => "Luckiest", "手气最佳";
    luckiest_is(name: &str, amount: &str) => "{name} was luckiest, with {amount}.", "{name} 手气最佳，领到 {amount}。";
    show_new_packets => "Show new packets", "查看新红包";
    no_packets => "No red packets yet", "还没有红包";
    no_packets_hint => "Send one, and everybody on the board sees it at once.", "发一个吧，版上的人马上就能看到。";

    send_a_packet => "Send a red packet", "发红包";
    total => "Total", "总积分";
    you_have(balance: &str) => "You have {balance}.", "你有 {balance} 积分。";
    shares => "Shares", "红包个数";
    greeting => "Greeting", "祝福语";
    lifetime => "Open for", "有效期";
    lifetime_hint => "What is left then comes back to you.", "到期未领完的积分将退回给你。";
    split => "Split", "分配方式";
    lucky => "Lucky", "拼手气";
    equal => "Equal", "普通红包";
    lucky_hint(balance: &str) => "Split at random, one share each. You have {balance}.", "随机分配，每人一份。你有 {balance} 积分。";
    equal_hint(balance: &str) => "Everybody gets the same. You have {balance}.", "每人所得相同。你有 {balance} 积分。";
    each => "Each share", "单个积分";
    who_may_grab => "Who may grab", "谁可以领";
    anyone => "Anyone", "所有人";
    named => "Named", "专属";
    by_passphrase => "Passphrase", "口令";
    names => "Names", "指定成员";
    names_hint => "One on each line, with commas between, or as @name. Each is told, and gets one share at most.", "每行一个、用逗号分隔或写成 @名字。每人都会收到通知，最多领一份。";
    passphrase => "The passphrase", "红包口令";
    passphrase_hint => "Case and spacing do not matter. It is never shown, so tell people yourself.", "不区分大小写和空格。口令不会显示，请自行告诉大家。";
    newcomers => "Those who sign up or join after it opens", "开抢后才注册或加入的人";
    leave_newcomers_out => "Are left out", "不能领";
    let_newcomers_in => "May grab too", "也可以领";
    newcomers_hint => "If they may, one person can make accounts or nicknames to take it all.", "若允许，有人可能临时注册多个账号或昵称把它领光。";
    removed_by_a_moderator => "Removed by a moderator", "已被管理员移除";
    when => "Opens", "何时开抢";
    now => "Now", "立即";
    after_a_countdown => "Soon", "倒计时";
    at_a_time => "At a time", "定时";
    countdown => "Countdown", "倒计时长";
    opens_at => "Opening time", "开抢时间";
    rain => "Rain", "红包雨";
    rain_hint => "Envelopes fall down every screen. A tap takes one share.", "红包从每个人的屏幕上落下，点中即领一份。";
    will_be_pinned_to(title: &str) => "It will show on “{title}”.", "它将显示在《{title}》旁。";
    send_packet => "Send the packet", "塞进红包";

    opens_in(time: &str) => "Opens in {time}", "{time}后开抢";
    then_open_for(span: &str) => "Then open for {span}", "开抢后 {span}内有效";
    emptied_in(span: &str) => "All taken in {span}", "{span}被抢光";
    open_it => "Open it", "拆红包";
    sign_up_to_open => "Sign up to open it", "注册后领取";
    not_invited => "This packet is only for the members that its sender named.", "这是专属红包，只有指定的成员可以领取。";
    joined_too_late => "This packet is only for those who were here before it opened. A new account cannot have a share, and nor can a new nickname.",
        "这个红包仅限开抢前已在的人，新注册的账号或昵称无法领取。";
    join_before_it_opens => "Only those who join before it opens can have a share.", "只有在开抢前加入的人才能领取。";
    pinned_to_an_article => "See the article that it is pinned to", "查看所附的文章";
    pin_a_packet => "Pin a red packet to this article", "给这篇文章挂一个红包";
    send_the_next_one => "Send the next one", "接力发下一个";
    close_early => "Close it early", "提前结束";
    close_early_hint => "Nobody else can take a share. Those who have one keep it.", "结束后其他人无法再领，已领到的不受影响。";
    close_and_take_back => "Close and take back the rest", "结束并退回剩余积分";
    rain_from(sender: &str) => "Rain is coming from {sender}", "{sender} 的红包雨即将到来";
    tap_an_envelope => "Tap an envelope!", "快抢红包！";
    catch_a_packet => "Catch a red packet", "接住红包";

    the_draw => "The draw", "验证分配";
    draw_explained => "The shares follow from a random seed. The commitment, shown since the packet was sent, fixes that seed.",
        "每一份都由一个随机种子决定。承诺值从红包发出起就已公开，种子因此无法更改。";
    commitment => "Commitment", "承诺值";
    seed => "Seed", "种子";
    seed_is_secret => "Revealed when the packet ends.", "红包结束后公开。";
    check_this_draw => "Check this draw", "验证这次分配";
    draw_is_fair[count] => "Checked in your browser: the seed fits the commitment, and gives the share that was paid.",
        "Checked in your browser: the seed fits the commitment, and gives all {count} shares that were paid.",
        "已在你的浏览器中验证：种子与承诺值相符，已发出的 {count} 份全部吻合。";
    seed_differs => "The check failed: the seed does not fit the commitment.", "验证失败：种子与承诺值不符。";
    share_differs(position: u32) => "The check failed: share {position} is not what the seed gives.", "验证失败：第 {position} 份与种子算出的不符。";
    points_are_missing(found: &str, total: &str) => "The check failed: the shares and the refund come to {found}, not {total}.",
        "验证失败：各份与退回合计 {found}，而不是 {total}。";
    own_share_is_missing => "The check failed: your share is not among the takers.", "验证失败：领取记录里没有你的那一份。";
    more_open_packets => "More to open", "还有更多红包";
    it_is_for(names: &str) => "For {names}", "专属于：{names}";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    remove_packet_hint => "Removing it hides its greeting, and what is left goes back to its sender. This cannot be undone.",
        "移除后祝福语将被隐藏，剩余积分退回发送者。此操作无法撤销。";
}
