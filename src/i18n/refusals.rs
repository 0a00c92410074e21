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
    forbidden => "Your role here does not allow that.", "你在这里没有这项权限。";
    cross_site => "That request came from another site, so it was not carried out.", "该请求来自其他网站，未予执行。";
    not_member => "Join this board first.", "请先加入。";
    owner_link_spent => "This set-up link is not valid, or has been used.", "此设置链接无效或已被使用。";
    not_found => "There is nothing at this address.", "这个地址下没有内容。";
    no_such_board => "There is no such board. It may have been deleted, or be for its members only. If you have its link or QR code, use that.",
        "没有这个版块。它可能已被删除，或仅对成员开放。如果你有它的链接或二维码，请从那里进入。";
    it_was_removed => "This has been removed by a moderator.", "此内容已被管理员移除。";
    no_such_member => "No member has that name.", "没有叫这个名字的成员。";
    name_taken => "That name, or one that looks like it, is taken.", "这个名字或与它形似的名字已被使用。";
    duplicate_link => "This link has been posted, and is still open for votes.", "这个链接已有人发过，且仍在投票中。";
    already_voted => "You have voted for this article.", "你已经投过票了。";
    not_voted => "You have not voted for this article.", "你还没有给这篇文章投票。";
    own_article => "An author's own vote cannot be withdrawn.", "作者自己的一票不能撤回。";
    voting_has_closed => "Voting has closed.", "投票已截止。";
    insufficient_points => "You do not have that many points.", "你的积分不足。";
    too_many_points(most: &str) => "A board can have at most {most} points in all.", "一个版块的积分总量最多为 {most}。";
    packet_empty => "Too late: every share has been taken.", "手慢了，红包派完了。";
    packet_expired => "This packet has closed.", "这个红包已结束。";
    request_conflict => "What you sent before, with other contents, did go through. Send this again if you want it as well.",
        "你之前提交的另一份内容已经生效。如果这一份也要提交，请再提交一次。";
    too_large => "A request can be at most 1 MiB.", "请求最大为 1 MiB。";
    not_a_form => "The request must be form-encoded UTF-8, with each field once.", "请求必须是 UTF-8 表单编码，且每个字段只出现一次。";
    too_slow => "The request took too long to arrive. Check your connection and try again.", "请求发送超时，请检查网络后重试。";
    rate_limited => "That is too fast. Wait a moment and try again.", "操作太快了，请稍后再试。";
    unavailable => "The site is busy or restarting. Try again in a moment.", "网站繁忙或正在重启，请稍后再试。";

    not_slug => "use up to 32 Latin letters, digits and hyphens, with at least one letter.", "请使用最多 32 个英文字母、数字或连字符，且至少含一个字母。";
    name_differs => "type the board's address exactly as shown.", "请按提示准确输入版块地址。";
    not_colour => "give a colour in hex, such as #1d5fd1.", "请填写十六进制颜色，例如 #1d5fd1。";
    not_picture => "give a JPEG, PNG, WebP or GIF of at most 60 megapixels.", "请上传 JPEG、PNG、WebP 或 GIF 图片，不超过 6000 万像素。";
    board_finished => "This board has finished, so nothing on it can change.", "本版已结束，内容不能再更改。";
    board_in_use => "This cannot change once the board has articles.", "版块有内容后，此项不能再更改。";
    slug_taken => "Another board has that address.", "这个地址已被其他版块使用。";
    main_board_stays => "The main board cannot be deleted or cleared.", "主版块不能删除或清空。";
    voting_not_open => "Voting is not open just now.", "现在不在投票时间。";
    voting_still_open => "Close the voting first.", "请先结束投票。";
    no_votes_left => "You have used all your votes. Withdraw one to vote for this.", "你的票已投完。撤回一票后可以改投。";
    wrong_claim => "Those two do not match anybody on the roster.", "这两项与名单不符。";
    claim_locked => "Too many wrong tries. Wait ten minutes, or ask the host to unlock it.", "错误次数过多。请十分钟后再试，或请主持人解锁。";
    no_roster => "The host has not added the roster yet.", "主持人还没有导入名单。";
    host_cannot_join => "You are the host. To take part as a guest, use another browser or a private window.", "你是主持人。要以来宾身份参与，请换一个浏览器或使用无痕窗口。";
    changed_meanwhile => "This had just changed, so nothing was done. Look again, and try once more.",
        "内容刚刚发生了变化，此操作未执行。请看清后再试。";
    too_few_guests => "Not that many guests are left in the draw.", "抽奖范围内剩余的来宾不够这么多。";
    not_settled => "Settle the event first, so that the figures are final.", "请先结算，数据才是最终的。";
    file_too_large => "A file can be at most 20 MiB.", "文件最大为 20 MiB。";
    too_many_guesses => "Too many tries. Wait a minute, and try again.", "尝试次数过多，请一分钟后再试。";
    too_many(most: usize) => "give at most {most}.", "最多 {most} 个。";
    too_deep => "quotations, lists or emphasis are nested too deeply.", "引用、列表或强调的嵌套层数过多。";
    wrong_password => "that is not your password.", "密码不正确。";
    not_author => "Only its author may change it.", "只有作者可以修改。";
    link_is_fixed => "The link cannot change once others have voted for it.", "已有人投票后，链接不能再修改。";
    too_many_pins => "Five articles are pinned already. Unpin one first.", "已有五篇置顶文章，请先取消一篇。";
    posting_limit => "You have posted a lot in a short time. Try again in a few minutes: the limit is tighter in your first day.",
        "你短时间内发布得太多了，请过几分钟再试。加入第一天的限制更严。";
    not_banned => "Only a banned account's votes can be voided.", "只能作废已封禁账号的票。";
    ballots_are_secret => "An event's ballots are secret.", "活动的选票是保密的。";
    sign_up_closed => "This site takes no new accounts.", "本站已关闭注册。";
    invitation_required => "Signing up takes an invitation that has not been used. Ask a moderator for one.",
        "注册需要未使用过的邀请链接，请向管理员索取。";
    link_spent => "This link has been used, or is more than a day old.", "此链接已被使用或已过期。";
    owns_a_board => "The owner of a board cannot delete their account.", "版主不能注销账号。";
    being_cleared => "The host is clearing this board, so this was not done. Try again in a moment.",
        "主持人正在清空本版，此操作未执行，请稍后再试。";
    author_is_gone => "Its author is not a member here, and could not use a tip.", "作者不是本版成员，无法接收打赏。";
    too_large_to_show => "this would be far too large to show. Use a smaller table, or repeat a long link less often.",
        "显示出来会过于庞大。请缩小表格，或减少长链接的重复次数。";
    storage_is_full => "The site's storage is full, so nothing can be added until its owner makes room.",
        "本站的存储空间已满，站长腾出空间之前无法添加内容。";
    storage_is_filling(percent: u32) => "The site's storage is {percent}% full. At 100%, nobody can post, vote or grab. Delete boards that are no longer needed, or give the server more memory.",
        "本站的存储空间已用 {percent}%。用满后将无法发帖、投票和抢红包。请删除不再需要的版块，或给服务器增加内存。";
    a_job_is_failing => "Some background work, such as a refund, keeps failing. It is tried again by itself, and the server's log says why.",
        "有后台任务（如退款）持续失败，系统会自动重试，原因见服务器日志。";
    not_an_event => "Only an event has a programme.", "只有活动才有流程。";
    no_round => "There is no such round. It may have been removed, or not have begun.", "没有这一轮。它可能已被删除，或尚未开始。";
    too_many_steps => "A programme can have at most 100 steps.", "一场活动最多 100 个环节。";
    last_step => "A programme needs a step. Add another before you remove this one.", "流程至少要有一个环节。请先添加其他环节。";
    own_entry => "Nobody scores their own entry.", "不能给自己的节目打分。";
    is_anonymous => "An anonymous question takes no tips.", "匿名提问不能打赏。";
    anonymity_is_for_questions => "Only a question in a Q&A can be anonymous.", "只有问答中的提问可以匿名。";
    prize_is_drawn => "All of this prize's winners have been drawn.", "这个奖项已全部抽完。";
    invitation_ended => "This link has ended, has been withdrawn, or is somebody else's. Ask for another.", "此链接已过期、被撤销，或已属于他人，请重新索取。";
    not_score => "give a number from 1 to 10, with at most one decimal.", "请填写 1 到 10 之间的数，最多一位小数。";
    needs_roster => "add the roster first.", "请先导入名单。";
    spare_pictures => "there are more pictures than entries without one. Name each file by its entry's title or number.",
        "图片比还没有图片的节目多。请用节目名称或序号为文件命名。";
    too_few_options => "give at least two, one on each line.", "请至少填写两项，每行一项。";
    roster_in_use => "Guests have joined with this roster. Clear the rehearsal first.", "已有来宾凭此名单加入，请先清空彩排。";
    joining_closed => "This board is taking no new members. A moderator can add you.",
        "本版已关闭加入，可请管理员添加你。";
    too_many_recurring => "A board can have ten recurring packets.", "每个版面最多 10 个定期红包。";
    too_many_followed => "You can follow 1,000 articles and tags. Unfollow some first.",
        "最多可关注 1,000 篇文章和标签，请先取消一些。";
    no_room_for_pictures => "This board has no room for more pictures. Its owner can make some.",
        "本版没有更多图片空间了，版主可以调整。";
    not_time_of_day => "give a time, such as 09:30.", "请填写时间，例如 09:30。";
    not_within_a_year => "give a time in the coming year.", "请选择未来一年内的时间。";
    is_banned => "they are banned. Lift the ban on their profile.", "对方已被封禁，请在其个人主页解除封禁。";
}
