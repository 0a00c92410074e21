messages! {
    in_field(label: &str, cause: &str) => "{label}: {cause}", "{label}：{cause}";
    required => "please fill this in.", "请填写此项。";
    too_short(least: usize) => "use at least {least} characters.", "至少需要 {least} 个字符。";
    too_long(most: usize) => "use at most {most} characters.", "最多 {most} 个字符。";
    too_many_bytes(most: usize) => "use at most {most} bytes.", "最多 {most} 个字节。";
    not_web_link => "give an http or https address, such as https://example.com/page, without a user name or password.",
        "请填写 http 或 https 网址（不含用户名和密码），例如 https://example.com/page。";
    not_whole_number => "give a whole number, such as 10.", "请填写整数，例如 10。";
    out_of_range(least: u32, most: u32) => "give a number from {least} to {most}.", "请填写 {least} 到 {most} 之间的数。";
    not_amount => "give a number, such as 12.50.", "请填写数字，例如 12.50。";
    not_positive => "give more than zero.", "必须大于零。";
    too_precise => "use at most two decimals. Write a thousand as 1000 or 1,000.", "最多两位小数。一千请写作 1000 或 1,000。";
    amount_too_large(most: &str) => "give at most {most}.", "最多 {most}。";
    shares_too_small(least: &str) => "a share is at least 0.01, so these shares need at least {least}.",
        "每份至少 0.01，这些份数至少需要 {least}。";
    unrecognised => "this is not one of the values that it can have.", "无法识别这个值。";
    not_time => "give a date and a time, such as 2030-01-31 19:30.", "请填写日期和时间，例如 2030-01-31 19:30。";
    not_time_zone => "give the name of a zone, such as Europe/London.", "请填写时区名称，例如 Asia/Shanghai。";
    too_many_names(most: usize) => "give at most {most} names.", "最多 {most} 个名字。";
    one_audience_only => "a packet has either names or a passphrase, not both.", "指定成员和口令只能二选一。";
    rain_needs_time => "a rain needs an opening time, so that people can be ready.", "红包雨需要设定开抢时间，好让大家做好准备。";
    no_member_named(name: &str) => "No member is named “{name}”.", "没有叫“{name}”的成员。";
    own_tip => "You cannot tip your own article.", "不能打赏自己的文章。";
    not_sender => "Only its sender may close a packet.", "只有发红包的人可以结束它。";
    wrong_passphrase => "That is not the passphrase.", "口令不对。";
    bad_opening_time => "Opening time: give a time in the next 30 days.", "开抢时间：请选择未来 30 天内的时间。";
    not_open_yet => "This packet has not opened yet.", "这个红包还没到开抢时间。";

    sign_in_required => "Please sign in first.", "请先登录。";
    wrong_credentials => "That name and password do not match.", "用户名或密码不正确。";
    forbidden => "Only the owner of this board may do that.", "只有版主可以这样做。";
    cross_site => "That request came from another site, so it was not carried out.", "该请求来自其他网站，未予执行。";
    not_member => "You are not a member of this board.", "你不是本版成员。";
    owner_link_spent => "This set-up link is not valid, or has been used.", "此设置链接无效或已被使用。";
    not_found => "There is nothing at this address.", "这个地址下没有内容。";
    no_such_member => "No member has that name.", "没有叫这个名字的成员。";
    name_taken => "That name, or one that looks like it, is taken.", "这个名字或与它形似的名字已被使用。";
    duplicate_link => "This link has been posted, and is still open for votes.", "这个链接已有人发过，且仍在投票中。";
    already_voted => "You have voted for this article.", "你已经投过票了。";
    not_voted => "You have not voted for this article.", "你还没有给这篇文章投票。";
    own_article => "An author's own vote cannot be withdrawn.", "作者自己的一票不能撤回。";
    voting_has_closed => "Voting on this article has closed.", "这篇文章的投票已截止。";
    insufficient_points => "You do not have that many points.", "你的积分不足。";
    too_many_points(most: &str) => "A board can have at most {most} points in all.", "一个版块的积分总量最多为 {most}。";
    packet_empty => "Too late: every share has been taken.", "手慢了，红包派完了。";
    packet_expired => "This packet has closed.", "这个红包已过期。";
    request_conflict => "This form was already sent with other contents. Send it again to make this a new one.",
        "这个表单已用其他内容提交过。再次提交将作为新的一条。";
    too_large => "A request can be at most 1 MiB.", "请求最大为 1 MiB。";
    not_a_form => "The request must be form-encoded UTF-8, with each field once.", "请求必须是 UTF-8 表单编码，且每个字段只出现一次。";
    rate_limited => "That is too fast. Wait a moment and try again.", "操作太快了，请稍后再试。";
    unavailable => "The site is busy or restarting. Try again in a moment.", "网站繁忙或正在重启，请稍后再试。";
}
