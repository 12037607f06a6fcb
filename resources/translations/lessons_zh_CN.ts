<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>fmviz</name>
    <message>
      <source>A model is a set of lines, and a loss scores each</source>
      <translation>模型是一组直线，损失给每条打分</translation>
    </message>
    <message>
      <source>Ten Pokémon: combat power (cp) before evolving, and after. From Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation>十只宝可梦进化前后的战斗力（cp）。取自李宏毅的课程，数据来自 OpenIntro。</translation>
    </message>
    <message>
      <source>Drag the start across the map, and watch the line and its loss. Can you get the RMSE under 105?</source>
      <translation>在地形图上拖动起点，观察直线和它的损失。你能让 RMSE 低于 105 吗？</translation>
    </message>
    <message>
      <source>Your line</source>
      <translation>你的直线</translation>
    </message>
    <message>
      <source>Each choice of b and w is one line, y = b + w x, and one point on the map. With b = 400 and w = 0 the line is flat.</source>
      <translation>每选定一组 b 和 w，就得到一条直线 y = b + w x，也对应地形图上的一个点。b = 400、w = 0 时，直线是水平的。</translation>
    </message>
    <message>
      <source>A loss scores a line by its misses. Ours is RMSE, the root of their mean square: 436 for the flat line, and 229 for this one.</source>
      <translation>损失按偏差的大小给直线打分。这里用 RMSE，即误差的均方根：水平线是 436，这一条是 229。</translation>
    </message>
    <message>
      <source>The map colours every line by its loss: red is bad and blue is good. Learning means finding the cross, where the RMSE is 101.</source>
      <translation>地形图按损失给每条直线着色：红色差，蓝色好。学习就是找到十字标记处，那里的 RMSE 是 101。</translation>
    </message>
    <message>
      <source>Try every value, or follow the slope</source>
      <translation>逐个试值，还是顺着斜率走</translation>
    </message>
    <message>
      <source>Hold b at 0, and the loss is a curve over w alone. The ten Pokémon are from Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation>把 b 固定为 0，损失就只是关于 w 的一条曲线。这十只宝可梦取自李宏毅的课程，数据来自 OpenIntro。</translation>
    </message>
    <message>
      <source>Raise the learning rate to 1e-5, and the ball hops across the valley. What happens at 1.2e-5?</source>
      <translation>把学习率提高到 1e-5，小球会在山谷两侧来回跳。提高到 1.2e-5 又会怎样？</translation>
    </message>
    <message>
      <source>One way to the bottom: try 41 values of w and keep the best, 2.2. With ten parameters, that would take 41¹⁰ tries.</source>
      <translation>到达谷底的一种办法：试 41 个 w 值，留下最好的 2.2。如果有十个参数，就得试 41¹⁰ 次。</translation>
    </message>
    <message>
      <source>Or measure the slope where you stand, and step the other way: new w = w − η × slope. The number η is the learning rate.</source>
      <translation>也可以量出脚下的斜率，朝反方向走一步：新 w = w − η × 斜率。η 就是学习率。</translation>
    </message>
    <message>
      <source>As the curve flattens, the steps shrink by themselves. After 10 steps, w is closer to the best value, 2.13, than any of the 41 tries.</source>
      <translation>曲线变平，步子自然变小。10 步之后，w 比那 41 次尝试中的任何一次都更接近最优值 2.13。</translation>
    </message>
    <message>
      <source>With two parameters, follow the gradient</source>
      <translation>有两个参数时，跟着梯度走</translation>
    </message>
    <message>
      <source>Four made-up points, simple enough to check by hand. The map shows the loss of each line y = b + w x.</source>
      <translation>四个虚构的点，简单到可以手算验证。地形图显示每条直线 y = b + w x 的损失。</translation>
    </message>
    <message>
      <source>Work out the second step on paper. Then press Home and the right arrow, and check it in This step.</source>
      <translation>在纸上算出第二步。然后按 Home 键和右方向键，到“这一步”中核对。</translation>
    </message>
    <message>
      <source>The loss has a slope along b and a slope along w. Together they are the gradient, which points uphill. So we step the other way.</source>
      <translation>损失沿 b 有一个斜率，沿 w 也有一个。两者合起来就是梯度，它指向上坡，所以我们朝反方向走。</translation>
    </message>
    <message>
      <source>The errors e give slopes of 4 for b and −26 for w. Subtract 0.05 times each: b goes from 3 to 2.8, and w from −1 to 0.3.</source>
      <translation>由误差 e 算出：b 的斜率是 4，w 的斜率是 −26。各减去斜率的 0.05 倍：b 从 3 变为 2.8，w 从 −1 变为 0.3。</translation>
    </message>
    <message>
      <source>Measure again, and step again. The rings are contours, or curves of equal loss, and each step lands on a lower one.</source>
      <translation>再量一次，再走一步。这些圆环是等高线，即损失相等的曲线；每一步都落在更低的一圈上。</translation>
    </message>
    <message>
      <source>The gradient fades near the bottom, and the steps with it. After 20 steps the line is all but the best one: b = 1.1 and w = 1.8.</source>
      <translation>接近谷底时梯度变小，步子也随之变小。20 步之后，这条直线几乎就是最优的了：b = 1.1，w = 1.8。</translation>
    </message>
    <message>
      <source>The start can decide where descent ends</source>
      <translation>起点可能决定下降的终点</translation>
    </message>
    <message>
      <source>A made-up loss with two dips. Gradient descent feels only the slope under its feet.</source>
      <translation>一个虚构的损失，有两个低谷。梯度下降只能感觉到脚下的坡度。</translation>
    </message>
    <message>
      <source>Drag the start anywhere: it ends at the cross. Then go back a stage, and drag it across the ridge.</source>
      <translation>把起点拖到任何地方，它都会停在十字标记处。再退回上一阶段，把起点拖过山脊试试。</translation>
    </message>
    <message>
      <source>From the right</source>
      <translation>从右侧出发</translation>
    </message>
    <message>
      <source>From the left</source>
      <translation>从左侧出发</translation>
    </message>
    <message>
      <source>This run stops at a loss of 0.39, where every direction leads up. That is a local minimum: the lowest point nearby.</source>
      <translation>这次运行停在损失 0.39 处，往哪个方向走都是上坡。这就是局部极小值：附近最低的点。</translation>
    </message>
    <message>
      <source>Start a little to the left, and the same rule ends in a deeper dip, at −0.41. The first run could not know that it was there.</source>
      <translation>起点稍微左移，同样的规则就停在更深的低谷，损失为 −0.41。第一次运行无从知道它的存在。</translation>
    </message>
    <message>
      <source>Colour each start by where it ends, and the map splits in two. The ridge between the dips decides.</source>
      <translation>按终点给每个起点着色，地形图就一分为二。分界线是两个低谷之间的山脊。</translation>
    </message>
    <message>
      <source>Linear regression has no such trap: its squared loss is a single bowl. On these generated points, both starts reach the same line.</source>
      <translation>线性回归没有这种陷阱：它的平方损失就是一只碗。在这些生成的点上，两个起点到达同一条直线。</translation>
    </message>
    <message>
      <source>A closer fit can predict worse</source>
      <translation>拟合得更紧，预测可能更差</translation>
    </message>
    <message>
      <source>Generated creatures: power (cp) before evolving, and after. We fit the 12 dots, and keep the 48 diamonds aside to evaluate the fit.</source>
      <translation>生成的精灵数据：进化前后的战斗力（cp）。我们拟合 12 个圆点，留出 48 个菱形点来评估拟合效果。</translation>
    </message>
    <message>
      <source>Lower Evaluation (under Data &gt; More) to 0.3, which leaves 42 rows to train on. How bad is degree 5 now?</source>
      <translation>把“评估”（在“数据 &gt; 更多”中）降到 0.3，这样就有 42 行用于训练。现在 5 次多项式还有多差？</translation>
    </message>
    <message>
      <source>Best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <source>The best straight line has an error (RMSE) of 103 on the training dots, and 107 on the evaluation diamonds, which it never saw.</source>
      <translation>最优直线在训练用的圆点上误差（RMSE）为 103，在它从未见过的评估用菱形点上为 107。</translation>
    </message>
    <message>
      <source>Add a term in cp², and the curve can bend. Both errors fall: to 82 in training, and to 89 in evaluation.</source>
      <translation>加上 cp² 项，曲线就能弯曲。两个误差都下降了：训练误差降到 82，评估误差降到 89。</translation>
    </message>
    <message>
      <source>With powers up to cp⁵, the training error falls to 69, but the evaluation error leaps to 334. This is overfitting.</source>
      <translation>用到 cp⁵ 为止的各次幂，训练误差降到 69，评估误差却猛增到 334。这就是过拟合。</translation>
    </message>
    <message>
      <source>Each higher power lowers the training error, so that error cannot choose a model. The evaluation error can: it picks degree 2.</source>
      <translation>每多一个高次项，训练误差都会降低，所以不能靠它选模型。评估误差可以：它选中的次数是 2。</translation>
    </message>
    <message>
      <source>A hidden factor explains more than any curve</source>
      <translation>一个隐藏因素胜过任何曲线</translation>
    </message>
    <message>
      <source>The generated creatures again, now with 42 rows to train on. What else could decide their power after evolving?</source>
      <translation>还是那些生成的精灵，这次有 42 行用于训练。还有什么会决定它们进化后的战斗力？</translation>
    </message>
    <message>
      <source>Set Group by (under Model &gt; More) to island, and then to sex. Does either turn every slope upward, as species does?</source>
      <translation>把“分组列”（在“模型 &gt; 更多”中）先设为 island，再设为 sex。它们能像 species 那样让每条斜率都变为正的吗？</translation>
    </message>
    <message>
      <source>Even with powers up to cp⁵, the training error (RMSE) stays above 80. No one curve fits creatures that start alike and end apart.</source>
      <translation>即使用到 cp⁵，训练误差（RMSE）仍高于 80。起点相近、结果却相差很远的精灵，一条曲线是拟合不了的。</translation>
    </message>
    <message>
      <source>They are four species. Give each its own straight line, and the error drops to 12 in training and 16 in evaluation.</source>
      <translation>它们其实是四个物种。给每个物种一条自己的直线，训练误差就降到 12，评估误差降到 16。</translation>
    </message>
    <message>
      <source>Real data: the Palmer penguins of Horst, Hill and Gorman. Taken all together, longer bills seem to be shallower: the slope is −0.085.</source>
      <translation>真实数据：Horst、Hill 和 Gorman 的帕尔默企鹅。合在一起看，喙越长似乎越薄：斜率为 −0.085。</translation>
    </message>
    <message>
      <source>Within each species, longer bills are deeper: all three slopes are near +0.2. Leaving out the species had flipped the sign.</source>
      <translation>在每个物种内部，喙越长却越厚：三条斜率都接近 +0.2。忽略物种，斜率的符号就反了。</translation>
    </message>
    <message>
      <source>A penalty on large weights tames overfitting</source>
      <translation>惩罚过大的权重，抑制过拟合</translation>
    </message>
    <message>
      <source>The generated creatures also have hit points (hp), a weight and a height. Would a model that uses everything predict better?</source>
      <translation>生成的精灵还有生命值（hp）、体重和身高。把它们全用上，模型会预测得更好吗？</translation>
    </message>
    <message>
      <source>Go back a stage, and raise λ, the L2 penalty (under Selected run &gt; More), to 100. What is left of the curves?</source>
      <translation>退回上一阶段，把 λ，即“L2 惩罚项”（在“所选运行 &gt; 更多”中）提高到 100。曲线还剩下什么？</translation>
    </message>
    <message>
      <source>Four features and their squares, for each species: 36 parameters for 42 rows. The error (RMSE) is 6 in training, but 219 in evaluation.</source>
      <translation>每个物种都用四个特征及其平方：42 行数据，36 个参数。训练误差（RMSE）是 6，评估误差却是 219。</translation>
    </message>
    <message>
      <source>Add λ × (the sum of the squared weights) to the loss, to keep the weights small. At λ = 0.001, the evaluation error falls to 27.</source>
      <translation>在损失中加上 λ ×（权重的平方和），让权重保持较小。λ = 0.001 时，评估误差降到 27。</translation>
    </message>
    <message>
      <source>A larger λ (here called l2) always fits the training rows worse. Too little overfits and too much flattens, so let evaluation choose.</source>
      <translation>λ（这里叫 l2）越大，对训练行的拟合总是越差。太小会过拟合，太大会把曲线压平，所以要让评估来选。</translation>
    </message>
    <message>
      <source>One learning rate cannot serve both b and w</source>
      <translation>一个学习率顾不了 b 和 w 两头</translation>
    </message>
    <message>
      <source>Three runs seek the best line through ten Pokémon. From Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation>三个运行都在寻找穿过十只宝可梦的最优直线。取自李宏毅的课程，数据来自 OpenIntro。</translation>
    </message>
    <message>
      <source>Drag the start, or move the learning rate, and watch the whole run follow.</source>
      <translation>拖动起点或调整学习率，看整个运行如何随之变化。</translation>
    </message>
    <message>
      <source>At a learning rate of 1e-6, w finds the valley within 20 steps. Then b crawls: 100,000 steps bring it less than halfway to the optimum.</source>
      <translation>学习率为 1e-6 时，w 在 20 步内就找到了山谷。之后 b 却慢慢爬：走了 100,000 步，离最优点还有一大半路程。</translation>
    </message>
    <message>
      <source>Ten times that rate overshoots the valley by more at every step. Here any rate above about 1.14e-6 diverges: its loss grows without end.</source>
      <translation>学习率增大到十倍，每一步都冲过山谷，且越冲越远。这里学习率只要超过约 1.14e-6 就会发散：损失无限增大。</translation>
    </message>
    <message>
      <source>The valley curves 313,000 times more sharply across than along. AdaGrad gives each parameter a rate of its own.</source>
      <translation>山谷横向的曲率是纵向的 313,000 倍。AdaGrad 给每个参数各自的学习率。</translation>
    </message>
    <message>
      <source>Why give each feature a vector?</source>
      <translation>为什么给每个特征一个向量？</translation>
    </message>
    <message>
      <source>Generated ratings: 30 users have rated half of 30 items. We train on 360 ratings, and keep 90 aside to evaluate the predictions.</source>
      <translation>生成的评分数据：30 个用户给 30 个物品中的一半打了分。我们用 360 条评分训练，留出 90 条评估预测效果。</translation>
    </message>
    <message>
      <source>Lower the rank, the length of each vector, to 1. How much of the pattern can it still draw?</source>
      <translation>把秩（每个隐向量的长度）降到 1。它还能画出多少规律？</translation>
    </message>
    <message>
      <source>FM</source>
      <translation>FM</translation>
    </message>
    <message>
      <source>A linear model has one weight for each user and each item. It cannot say who likes what, so its error (RMSE) stays near 1.</source>
      <translation>线性模型给每个用户和每个物品各一个权重。它说不出谁喜欢什么，所以误差（RMSE）一直在 1 附近。</translation>
    </message>
    <message>
      <source>A weight for each pair fits the training rows almost exactly. But pairs never seen keep a weight of 0, so the evaluation error stays near 1.</source>
      <translation>给每一对一个权重，几乎能完全拟合训练行。但没见过的组合权重仍是 0，所以评估误差还在 1 附近。</translation>
    </message>
    <message>
      <source>A factorization machine (FM) weighs a pair by the dot product of two learnt vectors. The evaluation error falls to 0.3.</source>
      <translation>因子分解机（FM）用两个学到的隐向量的点积作为一对特征的权重。评估误差降到了 0.3。</translation>
    </message>
    <message>
      <source>Each user and item has one vector, which all its pairs share. So 181 parameters, against 1,831, fill in even the pairs never seen.</source>
      <translation>每个用户和物品只有一个隐向量，由它的所有组合共用。所以只用 181 个参数，而不是 1,831 个，连没见过的组合也能补全。</translation>
    </message>
    <message>
      <source>A factorization machine, by hand</source>
      <translation>手算因子分解机</translation>
    </message>
    <message>
      <source>Six made-up ratings, and a model with round numbers. We follow the first row: Ann saw a comedy on Friday, and gave it 5.</source>
      <translation>六条虚构的评分，和一个参数都很好算的模型。我们来看第一行：Ann 在周五看了一部喜剧，打了 5 分。</translation>
    </message>
    <message>
      <source>Work out the new second number of Ann's vector. Then step forward, and point at Ann in Vectors.</source>
      <translation>算出 Ann 的隐向量中第二个数的新值。然后前进一步，在“隐向量”中把指针移到 Ann 上。</translation>
    </message>
    <message>
      <source>One-hot encoding makes each user, film and day a feature that is 1 or 0. This row lights 3 of the 8, and only those count.</source>
      <translation>独热编码把每个用户、影片和日子都变成取值为 1 或 0 的特征。这一行点亮了 8 个中的 3 个，只有它们起作用。</translation>
    </message>
    <message>
      <source>n features make n(n − 1)/2 pairs: 28 here, or 499,500 for n = 1,000. A vector of two numbers each takes only 2n: 16, or 2,000.</source>
      <translation>n 个特征有 n(n − 1)/2 对：这里是 28 对，n = 1,000 时是 499,500 对。每个特征用两个数的隐向量，则只需 2n 个数：16 个，或 2,000 个。</translation>
    </message>
    <message>
      <source>Each pair adds its vectors' dot product: 0.9 + 0.3 − 0.2 = 1. The fast form needs no pairs: ½ (|Σv|² − Σ|v|²) = ½ (4.82 − 2.82) = 1.</source>
      <translation>每一对贡献其隐向量的点积：0.9 + 0.3 − 0.2 = 1。快速算法不必逐对计算：½ (|Σv|² − Σ|v|²) = ½ (4.82 − 2.82) = 1。</translation>
    </message>
    <message>
      <source>The gradient of Ann's vector is the error, −1, times the sum of the row's other vectors. For its first number: −1 × (0.4 + 0.5) = −0.9.</source>
      <translation>Ann 的隐向量的梯度，等于误差 −1 乘以这一行其他隐向量之和。对第一个数来说：−1 × (0.4 + 0.5) = −0.9。</translation>
    </message>
    <message>
      <source>A factorization machine learns a product</source>
      <translation>因子分解机学会乘积</translation>
    </message>
    <message>
      <source>200 generated rows follow y = 2 x1 + x2 + 10 x1 x2, plus a little noise. We train on 120, and keep 80 aside to evaluate the model.</source>
      <translation>200 行生成的数据满足 y = 2 x1 + x2 + 10 x1 x2，外加少量噪声。我们用 120 行训练，留出 80 行评估模型。</translation>
    </message>
    <message>
      <source>Select One epoch, and try learning rates of 0.05 and 5. Which comes closer in 120 steps?</source>
      <translation>选中“只训练一轮”，试试 0.05 和 5 这两个学习率。120 步之内，哪个更接近目标？</translation>
    </message>
    <message>
      <source>One epoch</source>
      <translation>只训练一轮</translation>
    </message>
    <message>
      <source>To the noise</source>
      <translation>练到只剩噪声</translation>
    </message>
    <message>
      <source>The model starts near 0 and learns from one row at a time. After 10 steps its error (RMSE) is still about 500.</source>
      <translation>模型从 0 附近出发，每次从一行数据中学习。10 步之后，误差（RMSE）仍有 500 左右。</translation>
    </message>
    <message>
      <source>One epoch is one pass through the 120 training rows. That finds the shape, and brings the evaluation error down to 29.</source>
      <translation>一轮就是把 120 个训练行过一遍。这足以学到大致形状，把评估误差降到 29。</translation>
    </message>
    <message>
      <source>With all rows in each step, no penalty and 20,000 steps, the error falls to 0.3. That is the noise, which no model can predict.</source>
      <translation>每一步都用全部数据，不加惩罚项，走 20,000 步，误差降到 0.3。剩下的就是噪声，任何模型都无法预测。</translation>
    </message>
    <message>
      <source>The vectors find genres that nobody named</source>
      <translation>隐向量找出了没人标注的类型</translation>
    </message>
    <message>
      <source>Generated ratings, in which each user favours one of three genres. The model sees only who rated which item, and how highly.</source>
      <translation>生成的评分数据：每个用户偏爱三种类型中的一种。模型只看得到谁给哪个物品打了多少分。</translation>
    </message>
    <message>
      <source>Raise the noise (under Data &gt; More) to 1, and then to 2. When do the three genres start to blur?</source>
      <translation>把“噪声”（在“数据 &gt; 更多”中）提高到 1，再提高到 2。三种类型从什么时候开始变得模糊？</translation>
    </message>
    <message>
      <source>Each user and each item is a vector of two numbers, drawn as a point. They start small and random, and predict nothing.</source>
      <translation>每个用户和每个物品都是由两个数组成的向量，画成一个点。它们起初很小、很随机，什么也预测不了。</translation>
    </message>
    <message>
      <source>A high rating pulls a user and an item the same way. Three groups form, one for each genre, each with its fans beside it.</source>
      <translation>高评分把用户和物品拉向同一个方向。于是形成三群，每种类型一群，喜欢它的用户就在旁边。</translation>
    </message>
    <message>
      <source>Such learnt numbers are called latent, or hidden, factors. Near means alike: the five items nearest to this comedy are all comedies.</source>
      <translation>这些学出来的数叫作隐因子，也叫潜在因子。离得近就是相似：离这部喜剧最近的五个物品全是喜剧。</translation>
    </message>
    <message>
      <source>The dot products of the vectors rebuild the pattern that generated the ratings, even for pairs that training never saw.</source>
      <translation>隐向量的点积重现了生成评分的规律，连训练中没见过的组合也不例外。</translation>
    </message>
    <message>
      <source>Stop before the model learns the noise</source>
      <translation>在模型学到噪声之前停下</translation>
    </message>
    <message>
      <source>Generated ratings with plenty of noise, and vectors of length 8 where 2 would do. Some rows are kept aside to evaluate the model.</source>
      <translation>生成的评分数据噪声很大；隐向量长度取 8，其实 2 就够了。我们留出一部分行来评估模型。</translation>
    </message>
    <message>
      <source>Lower the rank, the length of each vector, to 2. Is there still a need to stop early?</source>
      <translation>把秩（每个隐向量的长度）降到 2。还需要早停吗？</translation>
    </message>
    <message>
      <source>Never stops</source>
      <translation>从不停止</translation>
    </message>
    <message>
      <source>Patience 10</source>
      <translation>耐心值 10</translation>
    </message>
    <message>
      <source>Patience 50</source>
      <translation>耐心值 50</translation>
    </message>
    <message>
      <source>After an early stumble, the model learns the real pattern: the error (RMSE) falls on both the training and the evaluation rows.</source>
      <translation>开头一番波折之后，模型学到了真正的规律：训练行和评估行上的误差（RMSE）都在下降。</translation>
    </message>
    <message>
      <source>Then it memorises noise. The training error keeps falling, while the evaluation error climbs from 0.88 to 1.43.</source>
      <translation>接着它开始死记噪声。训练误差继续下降，评估误差却从 0.88 升到 1.43。</translation>
    </message>
    <message>
      <source>Early stopping quits after so many steps with no new best evaluation error: its patience. A patience of 10 quits at the stumble.</source>
      <translation>早停：评估误差连续若干步没有创新低就停止，这个步数叫耐心值。耐心值为 10 时，在开头的波折处就放弃了。</translation>
    </message>
    <message>
      <source>A patience of 50 outlasts the stumble. The run stops at step 137, and goes back to the parameters of its best step, 87.</source>
      <translation>耐心值为 50 就能熬过波折。运行在第 137 步停止，并退回到最佳的第 87 步的参数。</translation>
    </message>
    <message>
      <source>Scaling turns a ravine into a bowl</source>
      <translation>缩放把峡谷变成碗</translation>
    </message>
    <message>
      <source>Ten Pokémon, first in their own units and then rescaled. From Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation>十只宝可梦，先用原始单位，再经过缩放。取自李宏毅的课程，数据来自 OpenIntro。</translation>
    </message>
    <message>
      <source>Switch Scaling to Min-max, which squeezes cp between 0 and 1. Is the bowl still round?</source>
      <translation>把“缩放”改为“归一化”，它把 cp 压缩到 0 和 1 之间。碗还是圆的吗？</translation>
    </message>
    <message>
      <source>The feature cp is in the hundreds, so the loss is steep along w and nearly flat along b. In 1,000 steps, b goes under 1% of the way.</source>
      <translation>特征 cp 的值有好几百，所以损失沿 w 很陡，沿 b 几乎是平的。走了 1,000 步，b 还没走完全程的 1%。</translation>
    </message>
    <message>
      <source>A larger learning rate cannot hurry b. Just 20% more, and w climbs higher up the ravine's walls at every step.</source>
      <translation>加大学习率也催不动 b。只要再大 20%，w 就会沿着峡谷两壁一步比一步爬得高。</translation>
    </message>
    <message>
      <source>Standardise each column: subtract its mean and divide by its spread. The bowl is round, the path is straight, and 30 steps are enough.</source>
      <translation>把每一列标准化：减去均值，再除以标准差。碗变圆了，路径变直了，30 步就够了。</translation>
    </message>
    <message>
      <source>Momentum in a curved valley and on a saddle</source>
      <translation>弯曲山谷和鞍点上的动量</translation>
    </message>
    <message>
      <source>Two made-up losses on which plain gradient descent is slow. The first is Rosenbrock's valley, which is lowest at (1, 1).</source>
      <translation>两个虚构的损失，普通梯度下降在上面都很慢。第一个是 Rosenbrock 山谷，最低点在 (1, 1)。</translation>
    </message>
    <message>
      <source>Momentum μ (under Selected run &gt; More) is the share of the last step that is kept. Try 0.5, and then 0.99.</source>
      <translation>“动量 μ”（在“所选运行 &gt; 更多”中）是上一步被保留的比例。先试 0.5，再试 0.99。</translation>
    </message>
    <message>
      <source>Steep walls force a small learning rate, and the floor is nearly flat. After 3,000 steps, plain descent is still far from (1, 1).</source>
      <translation>两壁陡峭，学习率只能很小，谷底又几乎是平的。3,000 步之后，普通梯度下降离 (1, 1) 仍然很远。</translation>
    </message>
    <message>
      <source>Momentum keeps 90% of its last step, like a rolling ball. At the same rate, it gathers speed along the floor and gets there.</source>
      <translation>动量法像滚动的小球，保留上一步的 90%。同样的学习率下，它沿谷底不断加速，到达了终点。</translation>
    </message>
    <message>
      <source>A saddle curves up one way and down the other. Its centre is flat but no minimum, and plain descent lingers for hundreds of steps.</source>
      <translation>鞍面在一个方向向上弯，在另一个方向向下弯。它的中心很平，却不是极小值点，普通梯度下降会在那里徘徊几百步。</translation>
    </message>
    <message>
      <source>Momentum gets down over six times sooner. Adam skips the centre: it enlarges the steps of y, whose slopes are tiny.</source>
      <translation>动量法滑下去的速度快了六倍多。Adam 直接绕开中心：y 的斜率很小，它就放大 y 的步子。</translation>
    </message>
    <message>
      <source>Small batches are cheap, and noisy</source>
      <translation>小批量计算省，但噪声大</translation>
    </message>
    <message>
      <source>200 generated points near a line. Each step measures the gradient on a batch of them: all, a few, or just one.</source>
      <translation>一条直线附近的 200 个生成的点。每一步用其中一批来计算梯度：全部、几个，或只用一个。</translation>
    </message>
    <message>
      <source>Select Batch of 1 and cut its learning rate to 0.005. What do you gain, and what does it cost?</source>
      <translation>选中“批大小 1”，把它的学习率降到 0.005。你得到了什么，又付出了什么？</translation>
    </message>
    <message>
      <source>All 200 rows</source>
      <translation>全部 200 行</translation>
    </message>
    <message>
      <source>Batch of 1</source>
      <translation>批大小 1</translation>
    </message>
    <message>
      <source>Batch of 20</source>
      <translation>批大小 20</translation>
    </message>
    <message>
      <source>1, fading rate</source>
      <translation>批大小 1，学习率递减</translation>
    </message>
    <message>
      <source>With all 200 rows behind each step, the path is smooth. The arrows show where single rows would pull: only their average is the true way down.</source>
      <translation>每一步都用全部 200 行，路径很平滑。箭头是单独每一行想拉去的方向：它们的平均才是真正的下坡方向。</translation>
    </message>
    <message>
      <source>With one random row, a step takes 1/200 of the arithmetic. The run finds the bottom, but never settles there.</source>
      <translation>只用随机的一行，每一步的计算量只有 1/200。运行找到了谷底，却始终停不下来。</translation>
    </message>
    <message>
      <source>A closer look. In a batch of 20, most of the noise cancels: the run stays several times nearer to the optimum.</source>
      <translation>放大来看。批大小为 20 时，大部分噪声互相抵消：运行与最优点的距离缩小到几分之一。</translation>
    </message>
    <message>
      <source>Or keep single rows, and let a schedule fade the learning rate to 0. Large steps cover the ground, and small ones settle.</source>
      <translation>也可以仍用单行，让调度把学习率逐渐降到 0。先用大步赶路，再用小步站稳。</translation>
    </message>
    <message>
      <source>A bowl with a dial</source>
      <translation>带旋钮的碗</translation>
    </message>
    <message>
      <source>Turn k, the condition number. The narrower the bowl, the more plain descent must zig-zag or crawl.</source>
      <translation>调节条件数 k。碗越窄，普通梯度下降就越得走之字形，或者慢慢爬。</translation>
    </message>
    <message>
      <source>Rosenbrock's curved valley</source>
      <translation>Rosenbrock 弯曲山谷</translation>
    </message>
    <message>
      <source>Reaching the valley is easy. Following its bend to the minimum at (1, 1) is not.</source>
      <translation>到达山谷很容易，沿着弯道走到 (1, 1) 处的最小值却不容易。</translation>
    </message>
    <message>
      <source>Beale's function</source>
      <translation>Beale 函数</translation>
    </message>
    <message>
      <source>Steep corners and flat valleys surround the minimum at (3, 0.5).</source>
      <translation>最小值在 (3, 0.5)，四周是陡峭的角落和平坦的山谷。</translation>
    </message>
    <message>
      <source>Himmelblau's four minima</source>
      <translation>Himmelblau 函数的四个极小值</translation>
    </message>
    <message>
      <source>All four minima are equally good, and the start decides which one a run finds. Try the basin map under Layers.</source>
      <translation>四个极小值一样好，找到哪一个由起点决定。试试“图层”中的“吸引域图”。</translation>
    </message>
    <message>
      <source>A saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>At the centre the slope is zero, yet it is no minimum. Runs linger there before they slide off.</source>
      <translation>中心的斜率为零，却不是极小值点。运行会在那里徘徊一阵，然后才滑下去。</translation>
    </message>
    <message>
      <source>A plateau</source>
      <translation>平台</translation>
    </message>
    <message>
      <source>Far from the dip there is almost no slope. Plain descent barely moves, and Adam rescales the gradient.</source>
      <translation>远离低谷的地方几乎没有坡度。普通梯度下降几乎不动，而 Adam 会重新缩放梯度。</translation>
    </message>
    <message>
      <source>Rastrigin's many dips</source>
      <translation>Rastrigin 函数的众多低谷</translation>
    </message>
    <message>
      <source>A grid of local minima hides the best one, at the origin. Gradient noise, under More, can shake a run loose.</source>
      <translation>密布的局部极小值掩盖了位于原点的最优解。“更多”中的“梯度噪声”能把运行从低谷里晃出来。</translation>
    </message>
    <message>
      <source>A double well</source>
      <translation>双势阱</translation>
    </message>
    <message>
      <source>With one parameter the landscape is a curve. Plain descent settles in the nearer well, and momentum can carry a run over the hump.</source>
      <translation>只有一个参数时，损失地形是一条曲线。普通梯度下降停在较近的阱里，动量法则可能带着运行翻过小丘。</translation>
    </message>
  </context>
</TS>
