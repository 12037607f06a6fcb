<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>fmviz</name>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>The heading above the plots.</source>
      <translation>图上方的标题。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>A sentence or two under the title.</source>
      <translation>标题下的一两句话。</translation>
    </message>
    <message>
      <source>Try this</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Something for the viewer to try.</source>
      <translation>留给观众动手尝试的事。</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>控件</translation>
    </message>
    <message>
      <source>One or two settings that stay at hand while presenting.</source>
      <translation>演示时留在手边的一两项设置。</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>A built-in data set, or the path of a data file.</source>
      <translation>内置数据集，或数据文件的路径。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>The column to predict. Auto takes rating, target, label or y, or else the last usable column that is neither an id nor a time.</source>
      <translation>要预测的列。自动时取 rating、target、label 或 y；若都没有，则取最后一个既非 ID 也非时间的可用列。</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>The columns to predict from. Auto takes the other usable columns.</source>
      <translation>用来预测的列。自动时取其余可用的列。</translation>
    </message>
    <message>
      <source>Categorical</source>
      <translation>类别列</translation>
    </message>
    <message>
      <source>Columns to one-hot encode, besides the text and id columns.</source>
      <translation>除文本列和 ID 列之外，还要做独热编码的列。</translation>
    </message>
    <message>
      <source>Numeric</source>
      <translation>数值列</translation>
    </message>
    <message>
      <source>Columns to read as numbers whatever they look like. A cell that is no number is missing.</source>
      <translation>无论内容如何都按数字读取的列。不是数字的单元格视为缺失。</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>The share of the rows kept out of training to measure the error on (0 for none), or the path of a second file.</source>
      <translation>不参与训练、留作衡量误差的行所占的比例（0 表示不留），或另一个文件的路径。</translation>
    </message>
    <message>
      <source>Latest by</source>
      <translation>排序列</translation>
    </message>
    <message>
      <source>Evaluate on the rows that come last by this column, in place of a random share.</source>
      <translation>按此列排序，用最靠后的行来评估，而不是随机抽取。</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>Standard gives numeric features and the target mean 0 and deviation 1. Min-max maps numeric features to [0, 1]. Both are fitted on the training rows.</source>
      <translation>标准化把数值特征和目标变为均值 0、标准差 1。归一化把数值特征映射到 [0, 1]。两者都只根据训练行计算。</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Min-max</source>
      <translation>归一化</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Data seed</source>
      <translation>数据种子</translation>
    </message>
    <message>
      <source>Fixes the split, and generated data, for all runs.</source>
      <translation>为所有运行固定数据的划分和生成的数据。</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>What stands between cells: "," ";" "|" "::" "tab" or "space".</source>
      <translation>单元格之间的符号：","、";"、"|"、"::"、"tab" 或 "space"。</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>The mark before the fraction.</source>
      <translation>小数部分前面的符号。</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>句点</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Header row</source>
      <translation>表头行</translation>
    </message>
    <message>
      <source>The line that holds the column names, from 1; 0 for none.</source>
      <translation>列名所在的行号，从 1 起算；0 表示没有表头。</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>The text encoding, such as utf-8 or gbk.</source>
      <translation>文本编码，如 utf-8 或 gbk。</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>The sheet of a workbook to read.</source>
      <translation>要读取工作簿中的哪张工作表。</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>A pasted table, kept in the experiment in place of a file.</source>
      <translation>粘贴的表格，保存在实验中，代替文件。</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>数据点</translation>
    </message>
    <message>
      <source>Typed or edited training points [x, y], in place of a file.</source>
      <translation>输入或编辑的训练点 [x, y]，代替文件。</translation>
    </message>
    <message>
      <source>Evaluation points</source>
      <translation>评估点</translation>
    </message>
    <message>
      <source>The evaluation points that go with typed or edited points.</source>
      <translation>与输入或编辑的点配套的评估点。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>How many rows to generate.</source>
      <translation>要生成多少行。</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>The deviation of the noise in a generated target.</source>
      <translation>生成的目标中噪声的标准差。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>规模</translation>
    </message>
    <message>
      <source>How many users to generate, and as many items.</source>
      <translation>要生成多少个用户；物品数与之相同。</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>密度</translation>
    </message>
    <message>
      <source>The share of all user and item pairs that are rated.</source>
      <translation>所有用户与物品的组合中，有评分的比例。</translation>
    </message>
    <message>
      <source>True rank</source>
      <translation>真实秩</translation>
    </message>
    <message>
      <source>The length of the vectors behind the ratings.</source>
      <translation>用来生成评分的隐向量的长度。</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>簇数</translation>
    </message>
    <message>
      <source>How many genres the items fall into.</source>
      <translation>物品分为多少种类型。</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Linear gives each feature a weight. Pairwise adds a weight for each pair. A factorization machine gives each feature a vector, and each pair their dot product.</source>
      <translation>线性模型给每个特征一个权重。两两交互模型再给每对特征一个权重。因子分解机给每个特征一个隐向量，以两个向量的点积作为这对特征的权重。</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>Pairwise</source>
      <translation>两两交互</translation>
    </message>
    <message>
      <source>Factorization machine</source>
      <translation>因子分解机</translation>
    </message>
    <message>
      <source>Formula surface</source>
      <translation>公式曲面</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>The highest power of each numeric feature.</source>
      <translation>每个数值特征的最高次幂。</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>分组列</translation>
    </message>
    <message>
      <source>Fit one intercept and one set of weights for each value of this column.</source>
      <translation>为此列的每个取值各拟合一个截距和一组权重。</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>秩</translation>
    </message>
    <message>
      <source>The length of each feature's vector.</source>
      <translation>每个特征的隐向量的长度。</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>The loss as a formula in x and y, such as x^2 + k*y^2. It may use pi, e, the dial k and functions such as sin, exp, log, sqrt and abs.</source>
      <translation>用 x 和 y 的公式表示的损失，如 x^2 + k*y^2。可以使用 pi、e、旋钮 k，以及 sin、exp、log、sqrt、abs 等函数。</translation>
    </message>
    <message>
      <source>Dial k</source>
      <translation>旋钮 k</translation>
    </message>
    <message>
      <source>The value of k in the formula.</source>
      <translation>公式中 k 的值。</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>How a batch's errors become one number. The four squared losses share their optimum, but not their gradients, so each needs its own learning rate.</source>
      <translation>一批的误差如何合成一个数。四种平方损失的最优点相同，但梯度不同，所以各需要自己的学习率。</translation>
    </message>
    <message>
      <source>Mean square</source>
      <translation>均方误差</translation>
    </message>
    <message>
      <source>Sum of squares</source>
      <translation>平方和</translation>
    </message>
    <message>
      <source>½ mean square</source>
      <translation>½ 均方误差</translation>
    </message>
    <message>
      <source>½ sum of squares</source>
      <translation>½ 平方和</translation>
    </message>
    <message>
      <source>Log loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <source>L1 penalty</source>
      <translation>L1 惩罚项</translation>
    </message>
    <message>
      <source>Adds l1 × |p| for each weight and factor, never for b.</source>
      <translation>对每个权重和因子加上 l1 × |p|，不包括 b。</translation>
    </message>
    <message>
      <source>L2 penalty</source>
      <translation>L2 惩罚项</translation>
    </message>
    <message>
      <source>Adds l2 × p² for each weight and factor, never for b.</source>
      <translation>对每个权重和因子加上 l2 × p²，不包括 b。</translation>
    </message>
    <message>
      <source>Hold b</source>
      <translation>固定 b</translation>
    </message>
    <message>
      <source>Keep b at its start. With one feature, the landscape is a curve over w.</source>
      <translation>让 b 保持初始值。只有一个特征时，损失地形就是关于 w 的一条曲线。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>What the run is called in lists and results.</source>
      <translation>此运行在列表和结果中的名称。</translation>
    </message>
    <message>
      <source>Optimizer</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>The rule that turns a gradient into a step.</source>
      <translation>由梯度得出一步更新的规则。</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>Nesterov</source>
      <translation>Nesterov</translation>
    </message>
    <message>
      <source>AdaGrad</source>
      <translation>AdaGrad</translation>
    </message>
    <message>
      <source>RMSProp</source>
      <translation>RMSProp</translation>
    </message>
    <message>
      <source>Adadelta</source>
      <translation>Adadelta</translation>
    </message>
    <message>
      <source>Adam</source>
      <translation>Adam</translation>
    </message>
    <message>
      <source>AdamW</source>
      <translation>AdamW</translation>
    </message>
    <message>
      <source>AMSGrad</source>
      <translation>AMSGrad</translation>
    </message>
    <message>
      <source>Adamax</source>
      <translation>Adamax</translation>
    </message>
    <message>
      <source>NAdam</source>
      <translation>NAdam</translation>
    </message>
    <message>
      <source>RAdam</source>
      <translation>RAdam</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>Lion</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>Exact least squares</source>
      <translation>最小二乘精确解</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>η, the size of a step. Type it any way: 0.001 or 1e-7.</source>
      <translation>η，决定一步的大小。写成 0.001 或 1e-7 这样的形式都可以。</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>How many updates to make.</source>
      <translation>更新多少次。</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>轮数</translation>
    </message>
    <message>
      <source>How many passes over the training rows to make, in place of a number of steps.</source>
      <translation>把训练行完整过多少遍，用来代替步数。</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>The rows behind each step: a number, or "all".</source>
      <translation>每一步所用的行数：一个数字，或 "all"。</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>打乱</translation>
    </message>
    <message>
      <source>Draw a new order of rows for each epoch. Off keeps the file's order.</source>
      <translation>每一轮都重新打乱行的顺序。关闭则保持文件中的顺序。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>The first parameters, as the optimizer sees them: b, then w, then V row by row; or x, y on a surface.</source>
      <translation>优化器所见的初始参数：先是 b，再是 w，然后逐行列出 V；在曲面上则是 x, y。</translation>
    </message>
    <message>
      <source>V deviation</source>
      <translation>V 标准差</translation>
    </message>
    <message>
      <source>The deviation of the random numbers that V starts at.</source>
      <translation>初始化 V 所用随机数的标准差。</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>调度</translation>
    </message>
    <message>
      <source>How the rate changes. Step halves it after each fifth of the run, exponential ends at 1%, cosine ends at 0, and the warm-up takes the first 5%.</source>
      <translation>学习率如何变化。步进：每过全程的五分之一减半；指数：最终降到 1%；余弦：最终降到 0；预热占最初的 5%。</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>恒定</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步进</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>指数</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>余弦</translation>
    </message>
    <message>
      <source>Warm-up, cosine</source>
      <translation>预热 + 余弦</translation>
    </message>
    <message>
      <source>Patience</source>
      <translation>耐心值</translation>
    </message>
    <message>
      <source>Stop after this many evaluations without a new best, and keep the best step. 0 is off.</source>
      <translation>连续这么多次评估都没有更好的结果就停止，并保留最佳的一步。0 表示关闭。</translation>
    </message>
    <message>
      <source>Run seed</source>
      <translation>运行种子</translation>
    </message>
    <message>
      <source>Fixes the order of the batches, a random start and noise.</source>
      <translation>固定各批的顺序、随机起点和噪声。</translation>
    </message>
    <message>
      <source>Gradient noise</source>
      <translation>梯度噪声</translation>
    </message>
    <message>
      <source>The deviation of noise added to a surface's gradient.</source>
      <translation>加在曲面梯度上的噪声的标准差。</translation>
    </message>
    <message>
      <source>Momentum μ</source>
      <translation>动量 μ</translation>
    </message>
    <message>
      <source>The share of the velocity that each step keeps.</source>
      <translation>每一步保留的速度比例。</translation>
    </message>
    <message>
      <source>Decay β₁</source>
      <translation>衰减率 β₁</translation>
    </message>
    <message>
      <source>How slowly the mean of the gradients forgets.</source>
      <translation>梯度的均值遗忘得有多慢。</translation>
    </message>
    <message>
      <source>Decay β₂</source>
      <translation>衰减率 β₂</translation>
    </message>
    <message>
      <source>How slowly the second running mean forgets.</source>
      <translation>第二个滑动平均遗忘得有多慢。</translation>
    </message>
    <message>
      <source>Decay ρ</source>
      <translation>衰减率 ρ</translation>
    </message>
    <message>
      <source>How slowly the mean of the squares forgets.</source>
      <translation>平方的均值遗忘得有多慢。</translation>
    </message>
    <message>
      <source>Guard ε</source>
      <translation>稳定项 ε</translation>
    </message>
    <message>
      <source>Keeps a step from dividing by zero.</source>
      <translation>防止更新时除以零。</translation>
    </message>
    <message>
      <source>Weight decay λ</source>
      <translation>权重衰减 λ</translation>
    </message>
    <message>
      <source>Each step shrinks every parameter by η × λ, b too.</source>
      <translation>每一步把所有参数（包括 b）按 η × λ 的比例缩小。</translation>
    </message>
    <message>
      <source>Warm-up ψ</source>
      <translation>预热 ψ</translation>
    </message>
    <message>
      <source>How fast NAdam's momentum rises to β₁.</source>
      <translation>NAdam 的动量升到 β₁ 的快慢。</translation>
    </message>
    <message>
      <source>Fork of</source>
      <translation>分支来源</translation>
    </message>
    <message>
      <source>The number of an earlier run to branch from, with its optimizer state and batch order.</source>
      <translation>从前面哪个编号的运行分出，并沿用它的优化器状态和各批的顺序。</translation>
    </message>
    <message>
      <source>Fork at</source>
      <translation>分支位置</translation>
    </message>
    <message>
      <source>The last step shared with that run.</source>
      <translation>与该运行共有的最后一步。</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Leave the run out of the plots.</source>
      <translation>不在图中显示此运行。</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>所选</translation>
    </message>
    <message>
      <source>The number of the run that is selected.</source>
      <translation>所选运行的编号。</translation>
    </message>
    <message>
      <source>Tabs</source>
      <translation>标签页</translation>
    </message>
    <message>
      <source>The views in front.</source>
      <translation>显示在最前面的视图。</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>损失地形</translation>
    </message>
    <message>
      <source>3-D</source>
      <translation>三维</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>特征对</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>隐向量</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>拟合</translation>
    </message>
    <message>
      <source>This step</source>
      <translation>这一步</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>One row</source>
      <translation>单行</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>竞赛</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>参数扫描</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>The landscape's horizontal range.</source>
      <translation>损失地形的水平范围。</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>The landscape's vertical range.</source>
      <translation>损失地形的垂直范围。</translation>
    </message>
    <message>
      <source>Axes</source>
      <translation>坐标轴</translation>
    </message>
    <message>
      <source>The landscape's two parameters, or ["pca"] for the plane of the path.</source>
      <translation>损失地形的两个参数；或用 ["pca"] 表示路径所在的平面。</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>图层</translation>
    </message>
    <message>
      <source>What is drawn over the landscape.</source>
      <translation>叠加在损失地形上的内容。</translation>
    </message>
    <message>
      <source>Gradient and step</source>
      <translation>梯度与更新</translation>
    </message>
    <message>
      <source>Velocity</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Effective rates</source>
      <translation>有效学习率</translation>
    </message>
    <message>
      <source>Mini-batch gradients</source>
      <translation>小批量梯度</translation>
    </message>
    <message>
      <source>Gradient field</source>
      <translation>梯度场</translation>
    </message>
    <message>
      <source>Curvature ellipse</source>
      <translation>曲率椭圆</translation>
    </message>
    <message>
      <source>Penalty's shape</source>
      <translation>惩罚项的形状</translation>
    </message>
    <message>
      <source>Basin map</source>
      <translation>吸引域图</translation>
    </message>
    <message>
      <source>Try every value</source>
      <translation>逐个试值</translation>
    </message>
    <message>
      <source>What the Fit view draws.</source>
      <translation>“拟合”视图画什么。</translation>
    </message>
    <message>
      <source>Along a feature</source>
      <translation>沿某个特征</translation>
    </message>
    <message>
      <source>Each row's prediction</source>
      <translation>每行的预测值</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>预测值与实际值</translation>
    </message>
    <message>
      <source>Decision boundary</source>
      <translation>决策边界</translation>
    </message>
    <message>
      <source>Along</source>
      <translation>横轴特征</translation>
    </message>
    <message>
      <source>The feature on the Fit view's horizontal axis.</source>
      <translation>“拟合”视图横轴上的特征。</translation>
    </message>
    <message>
      <source>Curve</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>What the curves show.</source>
      <translation>曲线显示什么。</translation>
    </message>
    <message>
      <source>Gradient norm</source>
      <translation>梯度范数</translation>
    </message>
    <message>
      <source>Step length</source>
      <translation>步长</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>log x</source>
      <translation>对数 x</translation>
    </message>
    <message>
      <source>A logarithmic step axis for the curves.</source>
      <translation>曲线的步数轴使用对数刻度。</translation>
    </message>
    <message>
      <source>log y</source>
      <translation>对数 y</translation>
    </message>
    <message>
      <source>A logarithmic value axis for the curves.</source>
      <translation>曲线的数值轴使用对数刻度。</translation>
    </message>
    <message>
      <source>Target loss</source>
      <translation>目标损失</translation>
    </message>
    <message>
      <source>A race ranks the runs by their steps to this training loss.</source>
      <translation>竞赛按达到此训练损失所用的步数给各运行排名。</translation>
    </message>
    <message>
      <source>Vary</source>
      <translation>扫描项</translation>
    </message>
    <message>
      <source>One or two settings to sweep, each as "KEY=V1,V2,...".</source>
      <translation>要扫描的一两项设置，每项写成 "KEY=V1,V2,..."。</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>种子数</translation>
    </message>
    <message>
      <source>How many splits and starts each cell is tried on.</source>
      <translation>每组取值要在多少种划分和起点上尝试。</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>The training row that One row takes apart.</source>
      <translation>“单行”视图要拆解的训练行。</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Find a feature, and its nearest neighbours.</source>
      <translation>查找一个特征及其最近邻。</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>图例</translation>
    </message>
    <message>
      <source>Name the runs above each plot.</source>
      <translation>在每张图上方标出各运行的名称。</translation>
    </message>
    <message>
      <source>Fill</source>
      <translation>铺满</translation>
    </message>
    <message>
      <source>The view that fills the window.</source>
      <translation>铺满窗口的视图。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>待显示</translation>
    </message>
    <message>
      <source>Runs that a later stage will show.</source>
      <translation>到后面的阶段才显示的运行。</translation>
    </message>
    <message>
      <source>What to notice at this stage.</source>
      <translation>此阶段要留意什么。</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>The numbers of the runs on show. Auto shows all.</source>
      <translation>要显示的运行的编号。自动时全部显示。</translation>
    </message>
    <message>
      <source>The step to play to. Auto is the end.</source>
      <translation>播放到哪一步。自动时播放到最后。</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settings that change at this stage, each as "KEY=VALUE".</source>
      <translation>在此阶段改变的设置，每项写成 "KEY=VALUE"。</translation>
    </message>
    <message>
      <source>Pokémon CP</source>
      <translation>宝可梦 CP</translation>
    </message>
    <message>
      <source>Palmer penguins</source>
      <translation>帕尔默企鹅</translation>
    </message>
    <message>
      <source>Generated line</source>
      <translation>生成的直线数据</translation>
    </message>
    <message>
      <source>Generated evolution</source>
      <translation>生成的进化数据</translation>
    </message>
    <message>
      <source>Generated classes</source>
      <translation>生成的分类数据</translation>
    </message>
    <message>
      <source>Generated products</source>
      <translation>生成的乘积数据</translation>
    </message>
    <message>
      <source>Generated ratings</source>
      <translation>生成的评分数据</translation>
    </message>
    <message>
      <source>Generated genres</source>
      <translation>生成的类型数据</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>回归</translation>
    </message>
    <message>
      <source>Factorization machines</source>
      <translation>因子分解机</translation>
    </message>
    <message>
      <source>Optimizers</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>Dropped {rows} with no usable "{name}".</source>
      <translation>已丢弃 {rows}，因为其中的 "{name}" 没有可用的值。</translation>
    </message>
    <message>
      <source>{count:,} row</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>Choosing columns</source>
      <translation>正在选择列</translation>
    </message>
    <message>
      <source>Of {table} and {other}, only one is in libFM format.</source>
      <translation>{table} 和 {other} 中只有一个是 libFM 格式。</translation>
    </message>
    <message>
      <source>{other} has no complete row to evaluate on.</source>
      <translation>{other} 没有可用于评估的完整行。</translation>
    </message>
    <message>
      <source>{count:,} have no usable "{column}".</source>
      <translation>有 {count:,} 行的 "{column}" 没有可用的值。</translation>
    </message>
    <message>
      <source>{count:,} complete row</source>
      <translation>{count:,} 个完整行</translation>
    </message>
    <message>
      <source>{count:,} complete rows</source>
      <translation>{count:,} 个完整行</translation>
    </message>
    <message>
      <source>{table} has {rows_left}, and training needs at least {fewest}. {cause}</source>
      <translation>{table} 有 {rows_left}，而训练至少需要 {fewest} 行。{cause}</translation>
    </message>
    <message>
      <source>group_by cannot be the target, "{target}".</source>
      <translation>group_by 不能是目标列 "{target}"。</translation>
    </message>
    <message>
      <source>degree needs a table with numeric columns, not libFM rows.</source>
      <translation>degree 需要含数值列的表格，不能用于 libFM 数据。</translation>
    </message>
    <message>
      <source>features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>This model of {name}</source>
      <translation>{name} 的这个模型</translation>
    </message>
    <message>
      <source>values</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>This model</source>
      <translation>此模型</translation>
    </message>
    <message>
      <source>logloss needs a target with two values, and "{name}" is not one.</source>
      <translation>logloss 要求目标恰有两个取值，而 "{name}" 不是这样。</translation>
    </message>
    <message>
      <source>products</source>
      <translation>乘积项</translation>
    </message>
    <message>
      <source>The pairwise model</source>
      <translation>两两交互模型</translation>
    </message>
    <message>
      <source>Generated: {truth}</source>
      <translation>生成的数据：{truth}</translation>
    </message>
    <message>
      <source>y = 2 x1 + x2 + 10 x1 x2 + noise.</source>
      <translation>y = 2 x1 + x2 + 10 x1 x2 + 噪声。</translation>
    </message>
    <message>
      <source>y = 3 + 2 x + noise.</source>
      <translation>y = 3 + 2 x + 噪声。</translation>
    </message>
    <message>
      <source>the label is 1 where x1 x2 + 0.3 x1 + noise &gt; 0.</source>
      <translation>当 x1 x2 + 0.3 x1 + 噪声 &gt; 0 时，label 为 1。</translation>
    </message>
    <message>
      <source>cp_new is cp times a slope for each species, plus noise. The rest adds nothing.</source>
      <translation>cp_new 等于 cp 乘以各物种自己的斜率，再加上噪声。其余各列不起作用。</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>行</translation>
    </message>
    <message>
      <source>This generated set</source>
      <translation>这个生成的数据集</translation>
    </message>
    <message>
      <source>rating = 3 + two biases + a product of vectors of length {rank} + noise.</source>
      <translation>rating = 3 + 两个偏置 + 长度为 {rank} 的向量的点积 + 噪声。</translation>
    </message>
    <message>
      <source>{place} has too many {what}: {count:,}, and the limit is {limit:,}.</source>
      <translation>{place}：{what}过多，共 {count:,}，而上限是 {limit:,}。</translation>
    </message>
    <message>
      <source>row labels</source>
      <translation>只是行的标识</translation>
    </message>
    <message>
      <source>almost empty</source>
      <translation>几乎全为空</translation>
    </message>
    <message>
      <source>dates or times</source>
      <translation>日期或时间</translation>
    </message>
    <message>
      <source>the same text in every row</source>
      <translation>每行的文本都相同</translation>
    </message>
    <message>
      <source>{used:,} of {rows} are used.</source>
      <translation>共 {rows}，使用了其中 {used:,} 行。</translation>
    </message>
    <message>
      <source>{used:,} of {rows} are used, with {count:,} libFM values.</source>
      <translation>共 {rows}，使用了其中 {used:,} 行，含 {count:,} 个 libFM 值。</translation>
    </message>
    <message>
      <source>numbers, {low} to {high}</source>
      <translation>数字，{low} 至 {high}</translation>
    </message>
    <message>
      <source>text, {values}</source>
      <translation>文本，{values}</translation>
    </message>
    <message>
      <source>{count:,} value</source>
      <translation>{count:,} 个取值</translation>
    </message>
    <message>
      <source>{count:,} values</source>
      <translation>{count:,} 个取值</translation>
    </message>
    <message>
      <source>{holds}; {missing:,} missing</source>
      <translation>{holds}；缺失 {missing:,} 个</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空</translation>
    </message>
    <message>
      <source>{holds}; {total:,} not numbers</source>
      <translation>{holds}；{total:,} 个不是数字</translation>
    </message>
    <message>
      <source>The pasted table</source>
      <translation>粘贴的表格</translation>
    </message>
    <message>
      <source>{path} cannot be read: {reason}.</source>
      <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
      <source>{path} does not exist.</source>
      <translation>{path} 不存在。</translation>
    </message>
    <message>
      <source>{path} is a folder, not a data file.</source>
      <translation>{path} 是文件夹，不是数据文件。</translation>
    </message>
    <message>
      <source>{path} is not a data file.</source>
      <translation>{path} 不是数据文件。</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>字节</translation>
    </message>
    <message>
      <source>separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>{table}, line {line}: a quote (") opens a cell and is not closed, or the cell is far too long.</source>
      <translation>{table} 第 {line} 行：单元格开头的引号（"）没有闭合，或者单元格过长。</translation>
    </message>
    <message>
      <source>columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>cells</source>
      <translation>单元格</translation>
    </message>
    <message>
      <source>id:value pairs</source>
      <translation>id:value 对</translation>
    </message>
    <message>
      <source>Read as libFM text: a label, then id:value pairs.</source>
      <translation>已按 libFM 文本读取：先是标签，后面是 id:value 对。</translation>
    </message>
    <message>
      <source>{pair} is not an id:value pair, such as 7:0.5, with a whole id of at most 18 digits.</source>
      <translation>{pair} 不是 id:value 对。它应形如 7:0.5，且 id 是不超过 18 位的整数。</translation>
    </message>
    <message>
      <source>{pair} has too large a value.</source>
      <translation>{pair} 的值过大。</translation>
    </message>
    <message>
      <source>{pair} repeats an id of the same line.</source>
      <translation>{pair} 的 id 在同一行中重复出现。</translation>
    </message>
    <message>
      <source>{table}, line {line}</source>
      <translation>{table} 第 {line} 行</translation>
    </message>
    <message>
      <source>Reading {table}</source>
      <translation>正在读取 {table}</translation>
    </message>
    <message>
      <source>{table} is empty.</source>
      <translation>{table} 是空的。</translation>
    </message>
    <message>
      <source>{table} has no rows of data.</source>
      <translation>{table} 没有数据行。</translation>
    </message>
    <message>
      <source>{table} has no rows of data below its header on line {line}. If that is data, set "header" to 0.</source>
      <translation>{table} 在第 {line} 行的表头之下没有数据行。如果该行就是数据，请把 "header" 设为 0。</translation>
    </message>
    <message>
      <source>{table} has no column names on line {line}. Correct "header".</source>
      <translation>{table} 的第 {line} 行没有列名。请更正 "header"。</translation>
    </message>
    <message>
      <source>Skipped the text above line {line}.</source>
      <translation>已跳过第 {line} 行之前的文字。</translation>
    </message>
    <message>
      <source>There is no header, so the columns are named by their places.</source>
      <translation>没有表头，因此各列按位置命名。</translation>
    </message>
    <message>
      <source>Skipped line {line}: units or a rule, not data.</source>
      <translation>已跳过第 {line} 行：它是单位或分隔线，不是数据。</translation>
    </message>
    <message>
      <source>Skipped line {line} and {more:,} more: {what}.</source>
      <translation>已跳过第 {line} 行及另外 {more:,} 行：{what}。</translation>
    </message>
    <message>
      <source>Skipped line {line}: {what}.</source>
      <translation>已跳过第 {line} 行：{what}。</translation>
    </message>
    <message>
      <source>comments</source>
      <translation>注释</translation>
    </message>
    <message>
      <source>the header again</source>
      <translation>重复的表头</translation>
    </message>
    <message>
      <source>totals or notes</source>
      <translation>合计或备注</translation>
    </message>
    <message>
      <source>the header has {width}</source>
      <translation>表头有 {width} 个</translation>
    </message>
    <message>
      <source>most rows have {width}</source>
      <translation>大多数行有 {width} 个</translation>
    </message>
    <message>
      <source>{table}, line {line}: {shown} has {count} cells, but {expected}. Put quotes around a cell that holds the separator, or correct "separator" or "header".</source>
      <translation>{table} 第 {line} 行：{shown} 有 {count} 个单元格，但{expected}。请给含分隔符的单元格加上引号，或更正 "separator" 或 "header"。</translation>
    </message>
    <message>
      <source>Short rows, such as line {line}, have their last cells missing.</source>
      <translation>较短的行（如第 {line} 行）末尾的单元格视为缺失。</translation>
    </message>
    <message>
      <source>Another column named {title} is now {name}.</source>
      <translation>另一个名为 {title} 的列已改名为 {name}。</translation>
    </message>
    <message>
      <source>{table}, line {line}: the comma in {cell} may mark decimals or thousands. Set "decimal" to "," for decimals or to "." for thousands.</source>
      <translation>{table} 第 {line} 行：{cell} 中的逗号可能是小数点，也可能是千位分隔符。若是小数点，请把 "decimal" 设为 ","；若是千位分隔符，请设为 "."。</translation>
    </message>
    <message>
      <source>Read {cell} as a fraction; "decimal" changes that.</source>
      <translation>已把 {cell} 读作小数；可用 "decimal" 更改。</translation>
    </message>
    <message>
      <source>Read {cell} as thousands; "decimal" changes that.</source>
      <translation>已把 {cell} 中的符号读作千位分隔符；可用 "decimal" 更改。</translation>
    </message>
    <message>
      <source>Some numbers have a decimal comma.</source>
      <translation>部分数字以逗号作小数点。</translation>
    </message>
    <message>
      <source>Numbers have a decimal comma.</source>
      <translation>数字以逗号作小数点。</translation>
    </message>
    <message>
      <source>The dates in {name} fit either order, and were read with the day first.</source>
      <translation>{name} 中的日期两种顺序都说得通，已按日在前读取。</translation>
    </message>
    <message>
      <source>The dates in {name} fit either order, and were read with the month first.</source>
      <translation>{name} 中的日期两种顺序都说得通，已按月在前读取。</translation>
    </message>
    <message>
      <source>Read {name} as numbers, without the {unit}.</source>
      <translation>已把 {name} 读作数字，并去掉了 {unit}。</translation>
    </message>
    <message>
      <source>Unknown encoding "{encoding}". Try utf-8, utf-16, cp1252, gbk or big5.</source>
      <translation>未知的编码 "{encoding}"。请试试 utf-8、utf-16、cp1252、gbk 或 big5。</translation>
    </message>
    <message>
      <source>Read as {encoding}; set "encoding" if letters look wrong.</source>
      <translation>已按 {encoding} 读取；如果出现乱码，请设置 "encoding"。</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} 是空的。</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>正在读取 {name}</translation>
    </message>
    <message>
      <source>{name} has a line of over {limit:,} characters.</source>
      <translation>{name} 中有一行超过了 {limit:,} 个字符。</translation>
    </message>
    <message>
      <source>{name} is not {encoding} text throughout. Set "encoding" to the one that it was saved in, such as utf-8, cp1252 or gbk.</source>
      <translation>{name} 不全是 {encoding} 文本。请把 "encoding" 设为保存时所用的编码，如 utf-8、cp1252 或 gbk。</translation>
    </message>
    <message>
      <source>{name} is a binary file, not a table in text or an .xlsx workbook. If it is text, set "encoding".</source>
      <translation>{name} 是二进制文件，既不是文本表格，也不是 .xlsx 工作簿。如果它确是文本，请设置 "encoding"。</translation>
    </message>
    <message>
      <source>{name} is an old Office file or has a password. Save it as plain .xlsx or as CSV.</source>
      <translation>{name} 是旧版 Office 文件，或设有密码。请另存为普通的 .xlsx 或 CSV。</translation>
    </message>
    <message>
      <source>sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>{name}: sheet {sheet} is empty.</source>
      <translation>{name}：工作表 {sheet} 是空的。</translation>
    </message>
    <message>
      <source>Read sheet {sheet}, one of {count}.</source>
      <translation>共 {count} 张工作表，已读取 {sheet}。</translation>
    </message>
    <message>
      <source>{name} cannot be read as an .xlsx workbook: {error}</source>
      <translation>无法把 {name} 作为 .xlsx 工作簿读取：{error}</translation>
    </message>
    <message>
      <source>{name} is a zip archive but no .xlsx workbook. Save it as .xlsx.</source>
      <translation>{name} 是 zip 压缩包，但不是 .xlsx 工作簿。请另存为 .xlsx。</translation>
    </message>
    <message>
      <source>bytes when unpacked</source>
      <translation>解压后的字节</translation>
    </message>
    <message>
      <source>cells up to row {height:,} and column {width:,} of a sheet</source>
      <translation>工作表中到第 {height:,} 行、第 {width:,} 列为止的单元格</translation>
    </message>
    <message>
      <source>The target is {target}.</source>
      <translation>目标是 {target}。</translation>
    </message>
    <message>
      <source>The target has two values, so {positive} is classified against {negative}.</source>
      <translation>目标只有两个取值，因此做二分类：{positive} 为正类，{negative} 为负类。</translation>
    </message>
    <message>
      <source>{table} has no usable column to predict {target} from. Name some under "features". {notes}</source>
      <translation>{table} 没有可用来预测 {target} 的列。请在 "features" 中指定。{notes}</translation>
    </message>
    <message>
      <source>Column "{name}" cannot be both "numeric" and "categorical".</source>
      <translation>列 "{name}" 不能既是 "numeric" 又是 "categorical"。</translation>
    </message>
    <message>
      <source>{table} has only one row of data. Training needs at least two.</source>
      <translation>{table} 只有一行数据。训练至少需要两行。</translation>
    </message>
    <message>
      <source>{table} has only one column, {column}. Training needs a target and a feature. If the file has more columns, set "separator".</source>
      <translation>{table} 只有 {column} 这一列。训练需要一个目标和一个特征。如果文件其实有更多列，请设置 "separator"。</translation>
    </message>
    <message>
      <source>{table} has no column that looks like a target. Name one under "target": {columns}.</source>
      <translation>{table} 没有看起来像目标的列。请在 "target" 中指定一列：{columns}。</translation>
    </message>
    <message>
      <source>{table}: the target {target} has no values. Name another column under "target".</source>
      <translation>{table}：目标 {target} 没有值。请在 "target" 中指定另一列。</translation>
    </message>
    <message>
      <source>1 category</source>
      <translation>1 个类别</translation>
    </message>
    <message>
      <source>{count:,} categories</source>
      <translation>{count:,} 个类别</translation>
    </message>
    <message>
      <source>{table}: the target {target} has {categories} ({shown}), but a target must hold numbers or exactly two classes.</source>
      <translation>{table}：目标 {target} 有 {categories}（{shown}），但目标必须是数字，或恰好有两个类别。</translation>
    </message>
    <message>
      <source>Line {line} holds {value}.</source>
      <translation>第 {line} 行的值是 {value}。</translation>
    </message>
    <message>
      <source>Name another column under "target".</source>
      <translation>请在 "target" 中指定另一列。</translation>
    </message>
    <message>
      <source>{table}: column {column} holds no numbers.</source>
      <translation>{table}：列 {column} 中没有数字。</translation>
    </message>
    <message>
      <source>the ids alone are the features</source>
      <translation>只用 ID 作为特征</translation>
    </message>
    <message>
      <source>{column} is the feature, as there is no other.</source>
      <translation>没有其他可用的列，因此以 {column} 作为特征。</translation>
    </message>
    <message>
      <source>Left out {columns}: {reason}.</source>
      <translation>未使用 {columns}：{reason}。</translation>
    </message>
    <message>
      <source>{table}: column {column} has no values.</source>
      <translation>{table}：列 {column} 没有值。</translation>
    </message>
    <message>
      <source>Read {columns} as ids, one category for each value.</source>
      <translation>已把 {columns} 读作 ID，每个取值为一个类别。</translation>
    </message>
    <message>
      <source>Read the text in {columns} as categories.</source>
      <translation>已把 {columns} 中的文本读作类别。</translation>
    </message>
    <message>
      <source>{first} and {level} in {column} are kept apart.</source>
      <translation>{column} 中的 {first} 和 {level} 被视为不同的类别。</translation>
    </message>
    <message>
      <source>{count:,} more</source>
      <translation>另外 {count:,} 列</translation>
    </message>
    <message>
      <source>Typed points</source>
      <translation>输入的点</translation>
    </message>
    <message>
      <source>Ten Pokémon from Hung-yi Lee's regression lecture; data from OpenIntro.</source>
      <translation>十只宝可梦，取自李宏毅的回归课程；数据来自 OpenIntro。</translation>
    </message>
    <message>
      <source>Palmer penguins, by Horst, Hill and Gorman (CC0).</source>
      <translation>帕尔默企鹅数据，作者为 Horst、Hill 和 Gorman（CC0）。</translation>
    </message>
    <message>
      <source>date or time</source>
      <translation>日期或时间</translation>
    </message>
    <message>
      <source>usable number</source>
      <translation>可用的数字</translation>
    </message>
    <message>
      <source> ({total:,} such cells in all)</source>
      <translation>（这样的单元格共 {total:,} 个）</translation>
    </message>
    <message>
      <source>{table}, line {line}: {value} in column "{name}" is not a {wanted}{others}. Correct it, or list the column under "numeric" to read such cells as missing, or under "categorical" to make each value a category.</source>
      <translation>{table} 第 {line} 行：列 "{name}" 中的 {value} 不是{wanted}{others}。请更正它；或把该列列入 "numeric"，将这类单元格视为缺失；或列入 "categorical"，将每个取值当作一个类别。</translation>
    </message>
    <message>
      <source>column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}：{cause}</translation>
    </message>
    <message>
      <source>unknown {what} "{name}". {advice}</source>
      <translation>未知的{what} "{name}"。{advice}</translation>
    </message>
    <message>
      <source>Did you mean "{name}"?</source>
      <translation>是不是想输入 "{name}"？</translation>
    </message>
    <message>
      <source>Choose from: {names}, ...</source>
      <translation>可选：{names}……</translation>
    </message>
    <message>
      <source>Choose from: {names}.</source>
      <translation>可选：{names}。</translation>
    </message>
    <message>
      <source>at least {bound:,}</source>
      <translation>不小于 {bound:,}</translation>
    </message>
    <message>
      <source>above {bound:,}</source>
      <translation>大于 {bound:,}</translation>
    </message>
    <message>
      <source>at most {bound:,}</source>
      <translation>不大于 {bound:,}</translation>
    </message>
    <message>
      <source>below {bound:,}</source>
      <translation>小于 {bound:,}</translation>
    </message>
    <message>
      <source>{key} must be {expected}, not {given}.</source>
      <translation>{key} 必须是{expected}，不能是 {given}。</translation>
    </message>
    <message>
      <source>names</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>numbers</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>whole numbers</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>[x, y] pairs</source>
      <translation>坐标 [x, y]</translation>
    </message>
    <message>
      <source>a list of {items}</source>
      <translation>{items}的列表</translation>
    </message>
    <message>
      <source>a list of {count} {items}</source>
      <translation>含 {count} 个{items}的列表</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>{kind}, {span}</source>
      <translation>{kind}（{span}）</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>An experiment holds at most {limit} runs.</source>
      <translation>一个实验最多包含 {limit} 个运行。</translation>
    </message>
    <message>
      <source>setting</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>{what} takes KEY=VALUE, not "{assignment}".</source>
      <translation>{what}的写法是 KEY=VALUE，不能是 "{assignment}"。</translation>
    </message>
    <message>
      <source>{name} is not UTF-8 text. Save it as UTF-8.</source>
      <translation>{name} 不是 UTF-8 文本。请以 UTF-8 保存。</translation>
    </message>
    <message>
      <source>{name} is not valid TOML: {error}</source>
      <translation>{name} 不是有效的 TOML：{error}</translation>
    </message>
    <message>
      <source>{name}: a surface needs a formula, such as formula = "x^2 + 10*y^2".</source>
      <translation>{name}：曲面需要一个公式，如 formula = "x^2 + 10*y^2"。</translation>
    </message>
    <message>
      <source>{name} names no data. Add source = "FILE.csv" under [data].</source>
      <translation>{name} 没有指定数据。请在 [data] 下添加 source = "FILE.csv"。</translation>
    </message>
    <message>
      <source>{name} has {count} runs, and the limit is {limit}.</source>
      <translation>{name} 有 {count} 个运行，而上限是 {limit}。</translation>
    </message>
    <message>
      <source>{name}, run {number}</source>
      <translation>{name}，运行 {number}</translation>
    </message>
    <message>
      <source>{place}: give steps or epochs, not both.</source>
      <translation>{place}：steps 和 epochs 只能给出一个。</translation>
    </message>
    <message>
      <source>{place}: a surface and a model of data cannot share an experiment.</source>
      <translation>{place}：曲面和数据模型不能放在同一个实验中。</translation>
    </message>
    <message>
      <source>{place}: fork_of must be the number of an earlier run.</source>
      <translation>{place}：fork_of 必须是前面某个运行的编号。</translation>
    </message>
    <message>
      <source>{place}: a fork shares {key} with its parent.</source>
      <translation>{place}：分支的 {key} 必须沿用其来源运行的值。</translation>
    </message>
    <message>
      <source>{place} must be a table of keys.</source>
      <translation>{place} 必须是由键组成的表。</translation>
    </message>
    <message>
      <source>{place}: the key "{key}" belongs under {header}.</source>
      <translation>{place}：键 "{key}" 应放在 {header} 下。</translation>
    </message>
    <message>
      <source>key</source>
      <translation>键</translation>
    </message>
    <message>
      <source>formula, at character {position}: {cause}</source>
      <translation>公式第 {position} 个字符处：{cause}</translation>
    </message>
    <message>
      <source>a formula has at most {limit} characters.</source>
      <translation>公式最多 {limit} 个字符。</translation>
    </message>
    <message>
      <source>"{character}" cannot be part of a formula.</source>
      <translation>公式中不能出现 "{character}"。</translation>
    </message>
    <message>
      <source>write * to multiply, as in 2*x.</source>
      <translation>乘法要写 *，如 2*x。</translation>
    </message>
    <message>
      <source>this bracket has no partner.</source>
      <translation>这个括号没有配对。</translation>
    </message>
    <message>
      <source>something is missing here.</source>
      <translation>这里缺少内容。</translation>
    </message>
    <message>
      <source>this number is too large.</source>
      <translation>这个数太大了。</translation>
    </message>
    <message>
      <source>{name} needs brackets, as in {name}(x).</source>
      <translation>{name} 后面要加括号，如 {name}(x)。</translation>
    </message>
    <message>
      <source>name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>{name} takes one argument.</source>
      <translation>{name} 需要一个参数。</translation>
    </message>
    <message>
      <source>{name} takes two arguments.</source>
      <translation>{name} 需要两个参数。</translation>
    </message>
    <message>
      <source>this is not arithmetic.</source>
      <translation>这不是算术表达式。</translation>
    </message>
    <message>
      <source>Cannot read {folder}: {reason}.</source>
      <translation>无法读取 {folder}：{reason}。</translation>
    </message>
    <message>
      <source>{folder} is a folder with no experiment files (*.toml) in it.</source>
      <translation>文件夹 {folder} 中没有实验文件（*.toml）。</translation>
    </message>
    <message>
      <source>There is no file {source}.</source>
      <translation>找不到文件 {source}。</translation>
    </message>
    <message>
      <source>lesson or file</source>
      <translation>课程或文件</translation>
    </message>
    <message>
      <source>There is no stage {number}: this experiment has {count}.</source>
      <translation>没有第 {number} 阶段：此实验共 {count} 个阶段。</translation>
    </message>
    <message>
      <source>"{key}" cannot be a control.</source>
      <translation>"{key}" 不能用作控件。</translation>
    </message>
    <message>
      <source>stage {number} shows run {run}, and there is none.</source>
      <translation>第 {number} 阶段要显示运行 {run}，但该运行不存在。</translation>
    </message>
    <message>
      <source>A sweep</source>
      <translation>参数扫描</translation>
    </message>
    <message>
      <source>{key} cannot be swept.</source>
      <translation>{key} 不能用于参数扫描。</translation>
    </message>
    <message>
      <source>Give the values of {key} to try, as in {key}=1,2,3.</source>
      <translation>请给出 {key} 要尝试的取值，如 {key}=1,2,3。</translation>
    </message>
    <message>
      <source>A sweep can vary a setting only once.</source>
      <translation>同一项设置在一次参数扫描中只能出现一次。</translation>
    </message>
    <message>
      <source>This sweep has {count:,} runs, and the limit is {limit:,}.</source>
      <translation>这次参数扫描有 {count:,} 个运行，而上限是 {limit:,}。</translation>
    </message>
    <message>
      <source>A fork cannot be swept. Select a run that trains from the start.</source>
      <translation>分支不能做参数扫描。请选择一个从头训练的运行。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit:g} GB.</source>
      <translation>{name} 超过了 {limit:g} GB 的上限。</translation>
    </message>
    <message>
      <source>Cannot read {path}: {reason}.</source>
      <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
      <source>Cannot write {path}: {reason}.</source>
      <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
      <source>Cannot write {path}: there is no folder {folder}.</source>
      <translation>无法写入 {path}：文件夹 {folder} 不存在。</translation>
    </message>
    <message>
      <source>Cannot write {path}: that file is already in use here.</source>
      <translation>无法写入 {path}：这里已经用到了该文件。</translation>
    </message>
    <message>
      <source>{name}: format must be a whole number, such as {newest}.</source>
      <translation>{name}：format 必须是整数，如 {newest}。</translation>
    </message>
    <message>
      <source>{name} has format {found}, from a newer fmviz. This one reads up to format {newest}: upgrade fmviz to open it.</source>
      <translation>{name} 的格式版本是 {found}，来自更新的 fmviz。当前版本最高只能读取格式 {newest}，请升级 fmviz 后再打开。</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>未定义</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} 和 {last}</translation>
    </message>
    <message>
      <source>{others} or {last}</source>
      <translation>{others}或 {last}</translation>
    </message>
    <message>
      <source>Writing the history</source>
      <translation>正在写入训练记录</translation>
    </message>
    <message>
      <source>The experiment</source>
      <translation>此实验</translation>
    </message>
    <message>
      <source>Choosing settings</source>
      <translation>正在选择设置</translation>
    </message>
    <message>
      <source>Run {count}: {error}</source>
      <translation>运行 {count}：{error}</translation>
    </message>
    <message>
      <source>{optimizer} fork</source>
      <translation>{optimizer} 分支</translation>
    </message>
    <message>
      <source>{count:,} feature</source>
      <translation>{count:,} 个特征</translation>
    </message>
    <message>
      <source>{count:,} features</source>
      <translation>{count:,} 个特征</translation>
    </message>
    <message>
      <source>{count:,} training row</source>
      <translation>{count:,} 个训练行</translation>
    </message>
    <message>
      <source>{count:,} training rows</source>
      <translation>{count:,} 个训练行</translation>
    </message>
    <message>
      <source>{count:,} step</source>
      <translation>{count:,} 步</translation>
    </message>
    <message>
      <source>{count:,} steps</source>
      <translation>{count:,} 步</translation>
    </message>
    <message>
      <source>Tuning {optimizer}</source>
      <translation>正在调参：{optimizer}</translation>
    </message>
    <message>
      <source>No rate tried keeps this run finite. Try another start.</source>
      <translation>试过的学习率都无法让此运行的损失保持有限。请换一个起点。</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>正在调参</translation>
    </message>
    <message>
      <source>{rows} with a value of "{name}" that training never saw: it adds nothing to their predictions.</source>
      <translation>有 {rows}的 "{name}" 取值在训练中从未出现：这些取值对预测不起作用。</translation>
    </message>
    <message>
      <source>{count:,} evaluation row</source>
      <translation>{count:,} 个评估行</translation>
    </message>
    <message>
      <source>{count:,} evaluation rows</source>
      <translation>{count:,} 个评估行</translation>
    </message>
    <message>
      <source>group_by needs kind = "linear", not "{kind}".</source>
      <translation>group_by 要求 kind = "linear"，不能是 "{kind}"。</translation>
    </message>
    <message>
      <source>The exact solver takes no steps, so it cannot be part of a fork.</source>
      <translation>精确解没有迭代步骤，因此不能用于分支。</translation>
    </message>
    <message>
      <source>start has {given} numbers, and the model has {count:,} parameters: {names}{more}</source>
      <translation>start 有 {given} 个数，而模型有 {count:,} 个参数：{names}{more}</translation>
    </message>
    <message>
      <source>The exact solver needs a linear or pairwise model with a squared loss and no L1 penalty. Choose another optimizer, such as adam.</source>
      <translation>精确解要求线性或两两交互模型，使用平方损失，且没有 L1 惩罚项。请换一个优化器，如 adam。</translation>
    </message>
    <message>
      <source>This problem is too large for Newton's method: it has {count:,} parameters, and the limit is {limit}.</source>
      <translation>此问题对牛顿法来说太大：它有 {count:,} 个参数，而上限是 {limit}。</translation>
    </message>
    <message>
      <source>{epochs:,} epochs are {steps:,} steps, and the limit is {limit:,}.</source>
      <translation>{epochs:,} 轮相当于 {steps:,} 步，而上限是 {limit:,}。</translation>
    </message>
    <message>
      <source>A surface has no model to save.</source>
      <translation>曲面没有可保存的模型。</translation>
    </message>
    <message>
      <source>The run "{name}" diverged, so it has no model worth saving.</source>
      <translation>运行 "{name}" 已发散，没有值得保存的模型。</translation>
    </message>
    <message>
      <source>{name} is not a model saved by fmviz: {error}.</source>
      <translation>{name} 不是 fmviz 保存的模型：{error}。</translation>
    </message>
    <message>
      <source>{name} is damaged: its parameters do not fit its features.</source>
      <translation>{name} 已损坏：参数与特征不匹配。</translation>
    </message>
    <message>
      <source>libFM rows</source>
      <translation>稀疏的 libFM 数据</translation>
    </message>
    <message>
      <source>a table with columns</source>
      <translation>分列的表格</translation>
    </message>
    <message>
      <source>This model predicts from {form}, and {table} is not that.</source>
      <translation>此模型的输入应是{form}，而 {table} 不是。</translation>
    </message>
    <message>
      <source>{table} has no column "{name}", which the model needs. {hint}</source>
      <translation>{table} 缺少模型所需的列 "{name}"。{hint}</translation>
    </message>
    <message>
      <source>Writing predictions</source>
      <translation>正在写入预测结果</translation>
    </message>
    <message>
      <source>With {where}: {error}</source>
      <translation>当 {where} 时：{error}</translation>
    </message>
    <message>
      <source>Sweeping</source>
      <translation>正在扫描参数</translation>
    </message>
    <message>
      <source>{name} holds numbers out of range. Use scale = "standard".</source>
      <translation>{name} 含有超出范围的数字。请使用 scale = "standard"。</translation>
    </message>
    <message>
      <source>{name} holds numbers out of range. Rescale them.</source>
      <translation>{name} 含有超出范围的数字。请先缩放它们。</translation>
    </message>
    <message>
      <source>log loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>{summary}. {detail}</source>
      <translation>{summary}。{detail}</translation>
    </message>
    <message>
      <source>solved exactly</source>
      <translation>已精确求解</translation>
    </message>
    <message>
      <source>Least squares takes no steps.</source>
      <translation>最小二乘法不需要迭代。</translation>
    </message>
    <message>
      <source>at the start</source>
      <translation>位于起点</translation>
    </message>
    <message>
      <source>setting out</source>
      <translation>刚刚出发</translation>
    </message>
    <message>
      <source>climbing</source>
      <translation>损失上升</translation>
    </message>
    <message>
      <source>stopped: the Hessian is singular</source>
      <translation>已停止：海森矩阵奇异</translation>
    </message>
    <message>
      <source>At step {step:,} the loss does not curve in some direction, so Newton's method has no step to take. Collinear features do this, as do one-hot columns beside b without an L2 penalty.</source>
      <translation>在第 {step:,} 步，损失在某个方向上没有弯曲，牛顿法无法算出下一步。共线的特征会造成这种情况；没有 L2 惩罚项时，独热列与 b 并存也会。</translation>
    </message>
    <message>
      <source>stopped early, best at step {best:,}</source>
      <translation>已早停，第 {best:,} 步最佳</translation>
    </message>
    <message>
      <source>{patience:,} evaluations brought no new best, so the run ended at step {step:,} and keeps its best parameters.</source>
      <translation>连续 {patience:,} 次评估都没有更好的结果，因此运行在第 {step:,} 步结束，并保留最佳参数。</translation>
    </message>
    <message>
      <source>no finite loss at the start</source>
      <translation>起点处的损失不是有限值</translation>
    </message>
    <message>
      <source>Move the start.</source>
      <translation>请移动起点。</translation>
    </message>
    <message>
      <source>The loss ended far above where it began, after {reached:,} steps.</source>
      <translation>经过 {reached:,} 步，损失远高于开始时。</translation>
    </message>
    <message>
      <source>diverged</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>Step {step:,} was not finite, so the run stops at step {reached:,}.</source>
      <translation>第 {step:,} 步的结果不是有限值，因此运行停在第 {reached:,} 步。</translation>
    </message>
    <message>
      <source>diverged: it fell without end</source>
      <translation>发散：损失无止境地下降</translation>
    </message>
    <message>
      <source>diverged: it left the formula's domain</source>
      <translation>发散：离开了公式的定义域</translation>
    </message>
    <message>
      <source>diverged by step {step:,}</source>
      <translation>到第 {step:,} 步已发散</translation>
    </message>
    <message>
      <source>{what}: η is above {limit}</source>
      <translation>{what}：η 大于 {limit}</translation>
    </message>
    <message>
      <source>Each step overshoots the valley by more than the last. This loss is stable only at rates below {limit}, and the rate is {lr}.</source>
      <translation>每一步都冲过谷底，而且一次比一次远。此损失只在学习率低于 {limit} 时才稳定，而当前学习率是 {lr}。</translation>
    </message>
    <message>
      <source>The steps overshoot, so the rate {lr} is probably too large.</source>
      <translation>每一步都冲过了头，学习率 {lr} 可能太大了。</translation>
    </message>
    <message>
      <source>overfitting since step {best:,}</source>
      <translation>从第 {best:,} 步起过拟合</translation>
    </message>
    <message>
      <source>The training loss has kept falling, and the evaluation loss has risen. A penalty or early stopping would help.</source>
      <translation>训练损失一直在下降，评估损失却上升了。加上惩罚项或使用早停会有帮助。</translation>
    </message>
    <message>
      <source>The loss is at its minimum.</source>
      <translation>损失已达到最小值。</translation>
    </message>
    <message>
      <source>descending</source>
      <translation>正在下降</translation>
    </message>
    <message>
      <source>overshooting</source>
      <translation>冲过了头</translation>
    </message>
    <message>
      <source>The ground is flat here, but it is a saddle or a plateau, not a minimum.</source>
      <translation>这里很平坦，但它是鞍点或平台，不是极小值点。</translation>
    </message>
    <message>
      <source>stalled on flat ground</source>
      <translation>停滞在平坦处</translation>
    </message>
    <message>
      <source>still descending, at a crawl</source>
      <translation>仍在下降，但很缓慢</translation>
    </message>
    <message>
      <source>It has reached the floor of a narrow valley, where the slope is slight. Scaled features, momentum or AdaGrad would cross it sooner.</source>
      <translation>已到达狭长山谷的谷底，这里坡度很小。缩放特征、动量法或 AdaGrad 都能更快地走完这一段。</translation>
    </message>
    <message>
      <source>The steps cross the valley and back.</source>
      <translation>更新在山谷两侧来回跳动。</translation>
    </message>
    <message>
      <source>The loss has almost stopped falling, short of a minimum: the steps are too small.</source>
      <translation>损失几乎不再下降，但还没到极小值：步子太小了。</translation>
    </message>
    <message>
      <source>stalled</source>
      <translation>停滞</translation>
    </message>
    <message>
      <source>The loss has levelled off.</source>
      <translation>损失已趋于平稳。</translation>
    </message>
    <message>
      <source>Each batch pulls its own way.</source>
      <translation>每一批都朝各自的方向拉。</translation>
    </message>
    <message>
      <source>{cause} A smaller rate or a falling schedule would let it settle.</source>
      <translation>{cause}减小学习率，或使用递减的调度，就能稳定下来。</translation>
    </message>
    <message>
      <source>jittering near the minimum</source>
      <translation>在极小值附近抖动</translation>
    </message>
    <message>
      <source>oscillating</source>
      <translation>振荡</translation>
    </message>
    <message>
      <source>still descending</source>
      <translation>仍在下降</translation>
    </message>
    <message>
      <source>More steps would lower the loss.</source>
      <translation>再多走几步，损失还会降低。</translation>
    </message>
    <message>
      <source>converged at step {step:,}</source>
      <translation>在第 {step:,} 步收敛</translation>
    </message>
  </context>
</TS>
