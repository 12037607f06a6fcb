<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>fmviz</name>
    <message>
      <source>Title and captions</source>
      <translation>标题和说明</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Stage {number}</source>
      <translation>阶段 {number}</translation>
    </message>
    <message>
      <source>All files (*);;Experiments (*.toml);;Tables (*.csv *.tsv *.txt *.dat *.data *.xlsx)</source>
      <translation>所有文件 (*);;实验 (*.toml);;表格 (*.csv *.tsv *.txt *.dat *.data *.xlsx)</translation>
    </message>
    <message>
      <source>Models (*.json);;All files (*)</source>
      <translation>模型 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Open a folder of your own lessons…</source>
      <translation>打开自己的课程文件夹…</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>不使用</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>Open {name}</source>
      <translation>打开 {name}</translation>
    </message>
    <message>
      <source>Open the pasted table</source>
      <translation>打开粘贴的表格</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Use as</source>
      <translation>用作</translation>
    </message>
    <message>
      <source>Holds</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>First rows</source>
      <translation>前几行</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Tune each one's learning rate first, so that the race is fair</source>
      <translation>先为每个优化器调好学习率，让竞赛公平</translation>
    </message>
    <message>
      <source>Remove the present runs, and any stages that show them</source>
      <translation>移除现有的运行，以及显示它们的阶段</translation>
    </message>
    <message>
      <source>All take the selected run's model, start, batches and length.</source>
      <translation>都沿用所选运行的模型、起点、批大小和步数。</translation>
    </message>
    <message>
      <source>Tick at least one optimizer.</source>
      <translation>请至少勾选一个优化器。</translation>
    </message>
    <message>
      <source>Nothing else</source>
      <translation>不选其他</translation>
    </message>
    <message>
      <source>Values, with commas between</source>
      <translation>取值，用英文逗号分隔</translation>
    </message>
    <message>
      <source>One setting gives curves, and two give a heat map.</source>
      <translation>一个设置得到曲线，两个设置得到热力图。</translation>
    </message>
    <message>
      <source>Several give a band.</source>
      <translation>多个种子会画出范围带。</translation>
    </message>
    <message>
      <source>Row {line} needs two numbers such as 1.5, not "{x}" and "{y}".</source>
      <translation>第 {line} 行需要两个数字（如 1.5），不能是 "{x}" 和 "{y}"。</translation>
    </message>
    <message>
      <source>Type at least one point.</source>
      <translation>请至少输入一个点。</translation>
    </message>
    <message>
      <source>Training points</source>
      <translation>训练点</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Work it out</source>
      <translation>开始计算</translation>
    </message>
    <message>
      <source>New worked example</source>
      <translation>新建例题</translation>
    </message>
    <message>
      <source>Start b, w</source>
      <translation>起点 b, w</translation>
    </message>
    <message>
      <source>No scaling, split, shuffle or penalty.</source>
      <translation>不缩放、不划分、不打乱，也没有惩罚项。</translation>
    </message>
    <message>
      <source>Give a learning rate, a number of steps, and a start such as 0, 0.</source>
      <translation>请给出学习率、步数和起点（如 0, 0）。</translation>
    </message>
    <message>
      <source>Worked example</source>
      <translation>例题</translation>
    </message>
    <message>
      <source>Step with the arrow keys. This step shows the arithmetic, and Table lists every step.</source>
      <translation>用方向键逐步前进。“这一步”显示计算过程，“表格”列出每一步。</translation>
    </message>
    <message>
      <source>Recording the clip</source>
      <translation>正在录制动画</translation>
    </message>
    <message>
      <source>A clip lasts from {shortest:g} to {longest:g} seconds, not {seconds:g}.</source>
      <translation>动画时长须在 {shortest:g} 到 {longest:g} 秒之间，不能是 {seconds:g}。</translation>
    </message>
    <message>
      <source>MP4 needs PyAV, the video extra: pip install av. A GIF needs none.</source>
      <translation>MP4 需要额外安装：pip install av。GIF 则不需要。</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>The whole window</source>
      <translation>整个窗口</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>倍率</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>时长</translation>
    </message>
    <message>
      <source>{n:g} seconds</source>
      <translation>{n:g} 秒</translation>
    </message>
    <message>
      <source>{width:,} × {height:,} pixels</source>
      <translation>{width:,} × {height:,} 像素</translation>
    </message>
    <message>
      <source>Lines and text stay sharp at any size.</source>
      <translation>线条和文字在任何尺寸下都清晰。</translation>
    </message>
    <message>
      <source>Wrote the picture to {path}.</source>
      <translation>图片已写入 {path}。</translation>
    </message>
    <message>
      <source>Export a picture</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Copied the picture.</source>
      <translation>图片已复制。</translation>
    </message>
    <message>
      <source>Copy a picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Wrote the clip to {path}.</source>
      <translation>动画已写入 {path}。</translation>
    </message>
    <message>
      <source>Export a clip</source>
      <translation>导出动画</translation>
    </message>
    <message>
      <source>A clip is being recorded. Wait for it, or cancel it.</source>
      <translation>正在录制动画。请等它完成，或将其取消。</translation>
    </message>
    <message>
      <source>Cannot write {path}: its name must end in {suffix}.</source>
      <translation>无法写入 {path}：文件名必须以 {suffix} 结尾。</translation>
    </message>
    <message>
      <source>Drawing the picture</source>
      <translation>正在绘制图片</translation>
    </message>
    <message>
      <source>The clip was stopped, because its view was put away.</source>
      <translation>视图已被收起，动画录制停止。</translation>
    </message>
    <message>
      <source>The clip was stopped, because the experiment changed.</source>
      <translation>实验已改变，动画录制停止。</translation>
    </message>
    <message>
      <source>The step must be 0 or more, not {step}.</source>
      <translation>步数必须不小于 0，不能是 {step}。</translation>
    </message>
    <message>
      <source>Step {step:,} is past the end: the last is {last_step:,}.</source>
      <translation>第 {step:,} 步超出了范围：最后一步是 {last_step:,}。</translation>
    </message>
    <message>
      <source>The view "{name}" does not apply to this experiment. These do: {names}.</source>
      <translation>视图 "{name}" 不适用于此实验。可用的有：{names}。</translation>
    </message>
    <message>
      <source>The size must be from {width}x{height} to {widest}x{tallest}, not {across}x{up}. The scale can shrink or enlarge the result.</source>
      <translation>尺寸须在 {width}x{height} 到 {widest}x{tallest} 之间，不能是 {across}x{up}。可以用倍率缩小或放大结果。</translation>
    </message>
    <message>
      <source>A scale of {scale:g} leaves no picture. Choose a larger one.</source>
      <translation>倍率 {scale:g} 太小，得不到图片。请选大一些的。</translation>
    </message>
    <message>
      <source>{width:,.0f} × {height:,.0f} pixels is over the limit of {most:g} megapixels, or {longest_side:,} a side. Choose a smaller scale.</source>
      <translation>{width:,.0f} × {height:,.0f} 像素超出了上限（{most:g} 百万像素，每边 {longest_side:,}）。请选小一些的倍率。</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Fill the window with the left view</source>
      <translation>左侧视图铺满窗口</translation>
    </message>
    <message>
      <source>Fill the window with the upper view</source>
      <translation>上方视图铺满窗口</translation>
    </message>
    <message>
      <source>Fill the window with the lower view</source>
      <translation>下方视图铺满窗口</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation>粘贴表格</translation>
    </message>
    <message>
      <source>New worked example…</source>
      <translation>新建例题…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Export a picture…</source>
      <translation>导出图片…</translation>
    </message>
    <message>
      <source>Copy a picture…</source>
      <translation>复制图片…</translation>
    </message>
    <message>
      <source>Export a clip…</source>
      <translation>导出动画…</translation>
    </message>
    <message>
      <source>Export the history…</source>
      <translation>导出训练记录…</translation>
    </message>
    <message>
      <source>Save the model…</source>
      <translation>保存模型…</translation>
    </message>
    <message>
      <source>Predict with the selected run…</source>
      <translation>用所选运行预测…</translation>
    </message>
    <message>
      <source>Predict with a saved model…</source>
      <translation>用已保存的模型预测…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Gallery…</source>
      <translation>课程库…</translation>
    </message>
    <message>
      <source>Open a folder of lessons…</source>
      <translation>打开课程文件夹…</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Reset the lesson</source>
      <translation>重置课程</translation>
    </message>
    <message>
      <source>Title and captions…</source>
      <translation>标题和说明…</translation>
    </message>
    <message>
      <source>Add what is on show as a stage…</source>
      <translation>把当前画面添加为阶段…</translation>
    </message>
    <message>
      <source>Remove this stage</source>
      <translation>移除此阶段</translation>
    </message>
    <message>
      <source>Surfaces</source>
      <translation>曲面</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Scrub forward</source>
      <translation>快进</translation>
    </message>
    <message>
      <source>Scrub back</source>
      <translation>快退</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>从头开始</translation>
    </message>
    <message>
      <source>Go to the end</source>
      <translation>跳到末尾</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>加快</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>减慢</translation>
    </message>
    <message>
      <source>Automatic speed</source>
      <translation>自动速度</translation>
    </message>
    <message>
      <source>Race…</source>
      <translation>竞赛…</translation>
    </message>
    <message>
      <source>Duplicate the run</source>
      <translation>复制运行</translation>
    </message>
    <message>
      <source>Fork the run here</source>
      <translation>从这里分支</translation>
    </message>
    <message>
      <source>Find a rate that works</source>
      <translation>寻找合适的学习率</translation>
    </message>
    <message>
      <source>Hide or show the run</source>
      <translation>隐藏或显示运行</translation>
    </message>
    <message>
      <source>Rename the run…</source>
      <translation>重命名运行…</translation>
    </message>
    <message>
      <source>Remove the run</source>
      <translation>移除运行</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Back to all views</source>
      <translation>回到全部视图</translation>
    </message>
    <message>
      <source>Fit all plots</source>
      <translation>所有图显示全貌</translation>
    </message>
    <message>
      <source>Name the runs on the plots</source>
      <translation>在图上标出运行名称</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <source>Normal text</source>
      <translation>标准文字大小</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Watch gradient descent and factorization machines learn.</source>
      <translation>观察梯度下降和因子分解机如何学习。</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>帮助</translation>
    </message>
    <message>
      <source>About fmviz</source>
      <translation>关于 fmviz</translation>
    </message>
    <message>
      <source>Open data or an experiment</source>
      <translation>打开数据或实验</translation>
    </message>
    <message>
      <source>Open a folder of lessons</source>
      <translation>打开课程文件夹</translation>
    </message>
    <message>
      <source>There is no table to paste. Copy some cells first.</source>
      <translation>没有可粘贴的表格。请先复制一些单元格。</translation>
    </message>
    <message>
      <source>Evaluate on a file</source>
      <translation>用文件评估</translation>
    </message>
    <message>
      <source>Target and features…</source>
      <translation>目标和特征…</translation>
    </message>
    <message>
      <source>Evaluate on a second file…</source>
      <translation>用另一个文件评估…</translation>
    </message>
    <message>
      <source>Edit the points…</source>
      <translation>编辑数据点…</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Type a formula</source>
      <translation>输入公式</translation>
    </message>
    <message>
      <source>Nothing yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>The data have moved</source>
      <translation>数据已被移动</translation>
    </message>
    <message>
      <source>This experiment's data are no longer at
{missing}</source>
      <translation>此实验的数据已不在
{missing}</translation>
    </message>
    <message>
      <source>Locate…</source>
      <translation>查找…</translation>
    </message>
    <message>
      <source>Locate {name}</source>
      <translation>查找 {name}</translation>
    </message>
    <message>
      <source>Selected run</source>
      <translation>所选运行</translation>
    </message>
    <message>
      <source>DATA</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>The evaluation split, the seed, and notes on the data</source>
      <translation>评估集的划分、种子和数据说明</translation>
    </message>
    <message>
      <source>Random rows</source>
      <translation>随机抽取</translation>
    </message>
    <message>
      <source>Choose the data</source>
      <translation>选择数据</translation>
    </message>
    <message>
      <source>{summary}.</source>
      <translation>{summary}。</translation>
    </message>
    <message>
      <source>A formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Pasted table</source>
      <translation>粘贴的表格</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>{shown} (auto)</source>
      <translation>{shown}（自动）</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Stop this work</source>
      <translation>停止这项工作</translation>
    </message>
    <message>
      <source>Predicting {target}: {name}</source>
      <translation>预测 {target}：{name}</translation>
    </message>
    <message>
      <source>Try this: {prompt}</source>
      <translation>试一试：{prompt}</translation>
    </message>
    <message>
      <source>Something went wrong in fmviz: {name}: {error}</source>
      <translation>fmviz 出错了：{name}: {error}</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Put the lesson back as it began</source>
      <translation>把课程恢复到最初的样子</translation>
    </message>
    <message>
      <source>‹  Back</source>
      <translation>‹  返回</translation>
    </message>
    <message>
      <source>The stage before (Page Up)</source>
      <translation>上一阶段（Page Up）</translation>
    </message>
    <message>
      <source>Next  ›</source>
      <translation>继续  ›</translation>
    </message>
    <message>
      <source>Play the next stage (Page Down)</source>
      <translation>播放下一阶段（Page Down）</translation>
    </message>
    <message>
      <source>stage {at} of {count}</source>
      <translation>阶段 {at} / {count}</translation>
    </message>
    <message>
      <source>{count:,} stage</source>
      <translation>{count:,} 个阶段</translation>
    </message>
    <message>
      <source>{count:,} stages</source>
      <translation>{count:,} 个阶段</translation>
    </message>
    <message>
      <source>diverges above {value}</source>
      <translation>大于 {value} 则发散</translation>
    </message>
    <message>
      <source>MODEL</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Groups, a fixed b, and a model for one run alone</source>
      <translation>分组、固定 b，以及只用于一个运行的模型</translation>
    </message>
    <message>
      <source>Turn k between 1 and 1,000</source>
      <translation>在 1 到 1,000 之间调节 k</translation>
    </message>
    <message>
      <source>The selected run's objective on all training rows, at this step</source>
      <translation>所选运行在这一步、全部训练行上的目标函数值</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Changes here apply to the selected run alone</source>
      <translation>这里的改动只作用于所选运行</translation>
    </message>
    <message>
      <source>This run only</source>
      <translation>仅此运行</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>fix η</source>
      <translation>修正 η</translation>
    </message>
    <message>
      <source>hidden</source>
      <translation>已隐藏</translation>
    </message>
    <message>
      <source>{count:,} parameter</source>
      <translation>{count:,} 个参数</translation>
    </message>
    <message>
      <source>{count:,} parameters</source>
      <translation>{count:,} 个参数</translation>
    </message>
    <message>
      <source>+ Add</source>
      <translation>+ 添加</translation>
    </message>
    <message>
      <source>Add a run like the selected one</source>
      <translation>添加一个与所选运行相同的运行</translation>
    </message>
    <message>
      <source>Race several optimizers from this start</source>
      <translation>让几个优化器从这个起点竞赛</translation>
    </message>
    <message>
      <source>Fork, hide, rename or remove the selected run</source>
      <translation>分支、隐藏、重命名或移除所选运行</translation>
    </message>
    <message>
      <source>RUNS</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>SELECTED RUN</source>
      <translation>所选运行</translation>
    </message>
    <message>
      <source>Epochs, schedule, constants, penalties, early stop</source>
      <translation>轮数、调度、常数、惩罚项、早停</translation>
    </message>
    <message>
      <source>Drag to change the learning rate</source>
      <translation>拖动以改变学习率</translation>
    </message>
    <message>
      <source>{count:,} epoch</source>
      <translation>{count:,} 轮</translation>
    </message>
    <message>
      <source>{count:,} epochs</source>
      <translation>{count:,} 轮</translation>
    </message>
    <message>
      <source>by steps</source>
      <translation>按步数</translation>
    </message>
    <message>
      <source>parent</source>
      <translation>继承</translation>
    </message>
    <message>
      <source>Back to step 0 (Home)</source>
      <translation>回到第 0 步（Home）</translation>
    </message>
    <message>
      <source>One step back (Left)</source>
      <translation>后退一步（左方向键）</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Play or pause (Space)</source>
      <translation>播放或暂停（空格）</translation>
    </message>
    <message>
      <source>One step forward (Right)</source>
      <translation>前进一步（右方向键）</translation>
    </message>
    <message>
      <source>Drag to any step. The first steps get the most room.</source>
      <translation>拖到任意一步。开头几步占的位置最多。</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Auto shows the first steps one by one, then speeds up (- and +)</source>
      <translation>自动：先逐步显示开头几步，再逐渐加快（- 和 +）</translation>
    </message>
    <message>
      <source>, keeping step {shown:,}</source>
      <translation>，保留第 {shown:,} 步</translation>
    </message>
    <message>
      <source>, this run ended at {shown:,}</source>
      <translation>，此运行止于第 {shown:,} 步</translation>
    </message>
    <message>
      <source>step {step:,} of {last_step:,}{note}</source>
      <translation>第 {step:,} 步，共 {last_step:,} 步{note}</translation>
    </message>
    <message>
      <source>AUC {auc:.3f}   accuracy {accuracy:.1%}</source>
      <translation>AUC {auc:.3f}   准确率 {accuracy:.1%}</translation>
    </message>
    <message>
      <source>no steps to take</source>
      <translation>无需迭代</translation>
    </message>
    <message>
      <source>Speed: auto</source>
      <translation>速度：自动</translation>
    </message>
    <message>
      <source>1 step/s</source>
      <translation>1 步/秒</translation>
    </message>
    <message>
      <source>{speed:,.0f} steps/s</source>
      <translation>{speed:,.0f} 步/秒</translation>
    </message>
    <message>
      <source>Flat out</source>
      <translation>全速</translation>
    </message>
    <message>
      <source>fmviz ended with changes that were not saved. Bring them back?</source>
      <translation>fmviz 上次退出时有未保存的改动。要恢复吗？</translation>
    </message>
    <message>
      <source>Unsaved work</source>
      <translation>未保存的工作</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>以后再说</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Fork at step {fork_step:,}</source>
      <translation>从第 {fork_step:,} 步分支</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>{name} copy</source>
      <translation>{name} 副本</translation>
    </message>
    <message>
      <source>The exact solver takes no steps to fork from.</source>
      <translation>精确解不需要迭代，无法分支。</translation>
    </message>
    <message>
      <source>Rename the run</source>
      <translation>重命名运行</translation>
    </message>
    <message>
      <source>No other rate does better. Try another optimizer, or scale the data.</source>
      <translation>没有更好的学习率了。请换一个优化器，或者缩放数据。</translation>
    </message>
    <message>
      <source>The experiment changed meanwhile. Try again.</source>
      <translation>实验在此期间已改变。请重试。</translation>
    </message>
    <message>
      <source>Save the experiment</source>
      <translation>保存实验</translation>
    </message>
    <message>
      <source>This experiment has changes that are not saved.</source>
      <translation>此实验有未保存的改动。</translation>
    </message>
    <message>
      <source>Save your changes?</source>
      <translation>要保存改动吗？</translation>
    </message>
    <message>
      <source>Wrote the history to {path}.</source>
      <translation>训练记录已写入 {path}。</translation>
    </message>
    <message>
      <source>Export the history</source>
      <translation>导出训练记录</translation>
    </message>
    <message>
      <source>Some rows were kept out for evaluation. A model that is to be used is usually better for training on them too.</source>
      <translation>有些行被留作评估。要实际使用的模型，通常把这些行也用于训练会更好。</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <source>Refit on all rows</source>
      <translation>用全部行重新拟合</translation>
    </message>
    <message>
      <source>Save as it is</source>
      <translation>按原样保存</translation>
    </message>
    <message>
      <source>Choose a saved model</source>
      <translation>选择已保存的模型</translation>
    </message>
    <message>
      <source>Saved the model to {path}.</source>
      <translation>模型已保存到 {path}。</translation>
    </message>
    <message>
      <source> {flagged:,} flagged for a missing or unseen value.</source>
      <translation>其中 {flagged:,} 个因含缺失值或未见过的值而被标记。</translation>
    </message>
    <message>
      <source>Wrote {predictions} to {path}.{note}</source>
      <translation>已将 {predictions}写入 {path}。{note}</translation>
    </message>
    <message>
      <source>{count:,} prediction</source>
      <translation>{count:,} 个预测值</translation>
    </message>
    <message>
      <source>{count:,} predictions</source>
      <translation>{count:,} 个预测值</translation>
    </message>
    <message>
      <source>Save the predictions</source>
      <translation>保存预测结果</translation>
    </message>
    <message>
      <source>Choose the rows to predict</source>
      <translation>选择要预测的行</translation>
    </message>
    <message>
      <source>Saved {path}.</source>
      <translation>已保存 {path}。</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>The loss and other curves over the steps</source>
      <translation>损失等曲线随步数的变化</translation>
    </message>
    <message>
      <source>A logarithmic step axis</source>
      <translation>步数轴用对数刻度</translation>
    </message>
    <message>
      <source>A logarithmic value axis</source>
      <translation>数值轴用对数刻度</translation>
    </message>
    <message>
      <source>Show ▾</source>
      <translation>显示 ▾</translation>
    </message>
    <message>
      <source>Which curve to draw</source>
      <translation>画哪条曲线</translation>
    </message>
    <message>
      <source>The data and each run's prediction</source>
      <translation>数据和每个运行的预测</translation>
    </message>
    <message>
      <source>What to draw the prediction against</source>
      <translation>预测值对照什么来画</translation>
    </message>
    <message>
      <source>Drag to move, right-click to remove
Double-click elsewhere to add</source>
      <translation>拖动可移动，右键可移除
在别处双击可添加</translation>
    </message>
    <message>
      <source>Along {name}</source>
      <translation>沿 {name}</translation>
    </message>
    <message>
      <source>The last training point cannot be removed.</source>
      <translation>不能移除最后一个训练点。</translation>
    </message>
    <message>
      <source>The loss from above: blue is good, red is bad</source>
      <translation>俯视损失：蓝色好，红色差</translation>
    </message>
    <message>
      <source>Plane ▾</source>
      <translation>平面 ▾</translation>
    </message>
    <message>
      <source>Which two directions the map shows</source>
      <translation>地形图显示哪两个方向</translation>
    </message>
    <message>
      <source>Layers ▾</source>
      <translation>图层 ▾</translation>
    </message>
    <message>
      <source>More to draw over the map</source>
      <translation>在地形图上叠加更多内容</translation>
    </message>
    <message>
      <source>Drag to move the start</source>
      <translation>拖动以移动起点</translation>
    </message>
    <message>
      <source>Principal components of the path</source>
      <translation>路径的主成分</translation>
    </message>
    <message>
      <source>Two factors, with the saddle at zero</source>
      <translation>两个因子，鞍点在零处</translation>
    </message>
    <message>
      <source>The same landscape as a surface that turns</source>
      <translation>同一地形，画成可旋转的曲面</translation>
    </message>
    <message>
      <source>The weight that the model gives each pair of features</source>
      <translation>模型给每对特征的权重</translation>
    </message>
    <message>
      <source>The selected run's weights as they learn</source>
      <translation>所选运行的权重在学习中的变化</translation>
    </message>
    <message>
      <source>Each feature's vector as a point. Click one for its neighbours</source>
      <translation>每个特征的隐向量是一个点。点击可查看近邻</translation>
    </message>
    <message>
      <source>One training row's prediction, term by term</source>
      <translation>一个训练行的预测值，逐项分解</translation>
    </message>
    <message>
      <source>Fit all</source>
      <translation>显示全貌</translation>
    </message>
    <message>
      <source>Choose the range automatically</source>
      <translation>自动选择范围</translation>
    </message>
    <message>
      <source>Each step's parameters, gradient and objective</source>
      <translation>每一步的参数、梯度和目标函数值</translation>
    </message>
    <message>
      <source>Copy the table, to paste into a spreadsheet</source>
      <translation>复制表格，以便粘贴到电子表格</translation>
    </message>
    <message>
      <source>The runs ranked by their steps to a target loss</source>
      <translation>按达到目标损失所用的步数给运行排名</translation>
    </message>
    <message>
      <source>The arithmetic of the next step</source>
      <translation>下一步的计算过程</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>The selected run's error against one or two settings</source>
      <translation>所选运行的误差随一两个设置的变化</translation>
    </message>
    <message>
      <source>Vary…</source>
      <translation>扫描项…</translation>
    </message>
    <message>
      <source>Choose the settings to sweep</source>
      <translation>选择要扫描的设置</translation>
    </message>
    <message>
      <source>The window can draw a sweep of one or two settings.</source>
      <translation>窗口只能画出一个或两个设置的扫描。</translation>
    </message>
    <message>
      <source>Further views</source>
      <translation>更多视图</translation>
    </message>
    <message>
      <source>Fill the window with this view, or go back</source>
      <translation>让此视图铺满窗口，或还原</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Getting the trainer ready</source>
      <translation>正在准备训练器</translation>
    </message>
    <message>
      <source>corrected m</source>
      <translation>修正后的 m</translation>
    </message>
    <message>
      <source>corrected v</source>
      <translation>修正后的 v</translation>
    </message>
    <message>
      <source>The exact solver takes no steps.</source>
      <translation>精确解不需要迭代。</translation>
    </message>
    <message>
      <source>From step {step:,} to step {next:,}</source>
      <translation>从第 {step:,} 步到第 {next:,} 步</translation>
    </message>
    <message>
      <source>, on scaled data</source>
      <translation>，基于缩放后的数据</translation>
    </message>
    <message>
      <source>Gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>No step</source>
      <translation>没有下一步</translation>
    </message>
    <message>
      <source>The run ends here.</source>
      <translation>运行到此结束。</translation>
    </message>
    <message>
      <source>New {name}</source>
      <translation>新的 {name}</translation>
    </message>
    <message>
      <source>g for {name}</source>
      <translation>{name} 的梯度 g</translation>
    </message>
    <message>
      <source> + noise</source>
      <translation> + 噪声</translation>
    </message>
    <message>
      <source>row</source>
      <translation>行</translation>
    </message>
    <message>
      <source> + penalty</source>
      <translation> + 惩罚项</translation>
    </message>
    <message>
      <source>and {rows}</source>
      <translation>还有 {rows}</translation>
    </message>
    <message>
      <source>{count:,} more row</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} more rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>H⁻¹g for {name} = {value}</source>
      <translation>{name} 的 H⁻¹g = {value}</translation>
    </message>
    <message>
      <source>Steps {first:,} to {last:,}</source>
      <translation>第 {first:,} 至 {last:,} 步</translation>
    </message>
    <message>
      <source>{count} of {total:,} parameters</source>
      <translation>{total:,} 个参数中的 {count} 个</translation>
    </message>
    <message>
      <source>on scaled data</source>
      <translation>基于缩放后的数据</translation>
    </message>
    <message>
      <source>step</source>
      <translation>步</translation>
    </message>
    <message>
      <source>objective L</source>
      <translation>目标函数 L</translation>
    </message>
    <message>
      <source>other linear terms</source>
      <translation>其他线性项</translation>
    </message>
    <message>
      <source>other pair terms</source>
      <translation>其他特征对项</translation>
    </message>
    <message>
      <source>A formula has no weights.</source>
      <translation>公式没有权重。</translation>
    </message>
    <message>
      <source>The {count} most frequent of {total:,}</source>
      <translation>{total:,} 个中最常见的 {count} 个</translation>
    </message>
    <message>
      <source>{count:,} near 0</source>
      <translation>{count:,} 个接近 0</translation>
    </message>
    <message>
      <source>weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>bias</source>
      <translation>偏置</translation>
    </message>
    <message>
      <source>A formula has no rows.</source>
      <translation>公式没有数据行。</translation>
    </message>
    <message>
      <source>encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>prediction</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>log odds</source>
      <translation>对数几率</translation>
    </message>
    <message>
      <source>, predicted chance {value}</source>
      <translation>，预测概率 {value}</translation>
    </message>
    <message>
      <source>Actual {value}{chance}.</source>
      <translation>实际值 {value}{chance}。</translation>
    </message>
    <message>
      <source>Holds {held:,} of {size:,} features.</source>
      <translation>含 {size:,} 个特征中的 {held:,} 个。</translation>
    </message>
    <message>
      <source>Its gradient touches their parameters and b: {touched:,} of {count:,}.</source>
      <translation>它的梯度只涉及这些特征的参数和 b：{count:,} 个中的 {touched:,} 个。</translation>
    </message>
    <message>
      <source>Pairs one by one: {slow}. By the fast form: {fast}.</source>
      <translation>逐对相加：{slow}。用快速公式：{fast}。</translation>
    </message>
    <message>
      <source>first component</source>
      <translation>第一主成分</translation>
    </message>
    <message>
      <source>second component</source>
      <translation>第二主成分</translation>
    </message>
    <message>
      <source>best possible {value}</source>
      <translation>理论最优 {value}</translation>
    </message>
    <message>
      <source>train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>evaluation</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>Train curve from {size:,} sampled rows</source>
      <translation>训练曲线基于抽样的 {size:,} 行</translation>
    </message>
    <message>
      <source>, scaled</source>
      <translation>（缩放后）</translation>
    </message>
    <message>
      <source>{title}, evaluation</source>
      <translation>{title}，评估</translation>
    </message>
    <message>
      <source>best: step {step:,}</source>
      <translation>最佳：第 {step:,} 步</translation>
    </message>
    <message>
      <source>, kept</source>
      <translation>，已保留</translation>
    </message>
    <message>
      <source>, patience {left:,} of {patience:,}</source>
      <translation>，耐心值 {left:,} / {patience:,}</translation>
    </message>
    <message>
      <source> at step {step:,}</source>
      <translation>（第 {step:,} 步）</translation>
    </message>
    <message>
      <source>step {step:,}</source>
      <translation>第 {step:,} 步</translation>
    </message>
    <message>
      <source>Showing {count:,} of {total:,} rows</source>
      <translation>显示 {total:,} 行中的 {count:,} 行</translation>
    </message>
    <message>
      <source>A formula has no data to fit. See This step.</source>
      <translation>公式没有要拟合的数据。请看“这一步”。</translation>
    </message>
    <message>
      <source>Other features at their mean or commonest value</source>
      <translation>其他特征取均值或最常见的值</translation>
    </message>
    <message>
      <source>actual {name}</source>
      <translation>实际 {name}</translation>
    </message>
    <message>
      <source> (spread out)</source>
      <translation>（已散开）</translation>
    </message>
    <message>
      <source>predicted chance</source>
      <translation>预测概率</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>b  (bias)</source>
      <translation>b（偏置）</translation>
    </message>
    <message>
      <source>w  (weight)</source>
      <translation>w（权重）</translation>
    </message>
    <message>
      <source>objective</source>
      <translation>目标函数</translation>
    </message>
    <message>
      <source>A slice through the current step: 2 of {count:,} parameters vary</source>
      <translation>过当前这一步的切片：{count:,} 个参数中只有 2 个变化</translation>
    </message>
    <message>
      <source> in {count} parameters</source>
      <translation>（取 {count} 个参数）</translation>
    </message>
    <message>
      <source>A projection that holds {variance:.1%} of the path's variance{among}</source>
      <translation>此投影保留了路径方差的 {variance:.1%}{among}</translation>
    </message>
    <message>
      <source>From a sample of {sampled_rows:,} rows</source>
      <translation>基于抽样的 {sampled_rows:,} 行</translation>
    </message>
    <message>
      <source>optimum</source>
      <translation>最优点</translation>
    </message>
    <message>
      <source>lowest</source>
      <translation>最低点</translation>
    </message>
    <message>
      <source>start: drag me</source>
      <translation>起点：可拖动</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Starts of one colour end together after {steps:,} steps of {label}. Black ones diverge.</source>
      <translation>用{label}走 {steps:,} 步后，同色的起点到达同一处。黑色的起点发散。</translation>
    </message>
    <message>
      <source>−gradient</source>
      <translation>−梯度</translation>
    </message>
    <message>
      <source>step × {value}</source>
      <translation>步 × {value}</translation>
    </message>
    <message>
      <source>velocity</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>rate of {name} {value}</source>
      <translation>{name} 的学习率 {value}</translation>
    </message>
    <message>
      <source>single rows</source>
      <translation>单个行</translation>
    </message>
    <message>
      <source>other batches</source>
      <translation>其他批</translation>
    </message>
    <message>
      <source>equal penalty</source>
      <translation>惩罚项等值线</translation>
    </message>
    <message>
      <source>a saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>a cap</source>
      <translation>山顶</translation>
    </message>
    <message>
      <source>flat</source>
      <translation>平坦</translation>
    </message>
    <message>
      <source>{shape}: curvatures {value}, {other}</source>
      <translation>{shape}：曲率 {value}, {other}</translation>
    </message>
    <message>
      <source>condition number {value}</source>
      <translation>条件数 {value}</translation>
    </message>
    <message>
      <source>A pairwise model or a factorization machine has weights for pairs.</source>
      <translation>两两交互模型或因子分解机才有特征对的权重。</translation>
    </message>
    <message>
      <source>These data have no pairs: no row holds two features.</source>
      <translation>这些数据没有特征对：没有哪一行含两个特征。</translation>
    </message>
    <message>
      <source>learnt</source>
      <translation>学到的</translation>
    </message>
    <message>
      <source>planted truth</source>
      <translation>预设的真值</translation>
    </message>
    <message>
      <source>never seen in training</source>
      <translation>训练中从未出现</translation>
    </message>
    <message>
      <source>The {shown} most frequent of {total:,} features</source>
      <translation>{total:,} 个特征中最常见的 {shown} 个</translation>
    </message>
    <message>
      <source>best try so far</source>
      <translation>目前最好的尝试</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>slope {value}</source>
      <translation>斜率 {value}</translation>
    </message>
    <message>
      <source>not reached</source>
      <translation>未达到</translation>
    </message>
    <message>
      <source>run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>steps to target</source>
      <translation>达到目标的步数</translation>
    </message>
    <message>
      <source>One parameter makes a curve, not a surface: see the Map.</source>
      <translation>一个参数只构成曲线，不构成曲面：请看“损失地形”。</translation>
    </message>
    <message>
      <source>Drag to turn, scroll to zoom</source>
      <translation>拖动可旋转，滚动可缩放</translation>
    </message>
    <message>
      <source>, {size:,} for evaluation</source>
      <translation>，{size:,} 行用于评估</translation>
    </message>
    <message>
      <source>Click to open as a run</source>
      <translation>点击可作为运行打开</translation>
    </message>
    <message>
      <source>Choose Vary to try a setting at several values.</source>
      <translation>点“扫描项”，给一个设置试几个取值。</translation>
    </message>
    <message>
      <source>best: {value}</source>
      <translation>最佳：{value}</translation>
    </message>
    <message>
      <source>Mean and range of {seeds} seeds</source>
      <translation>{seeds} 个种子的均值和范围</translation>
    </message>
    <message>
      <source>best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>Evaluation error</source>
      <translation>评估误差</translation>
    </message>
    <message>
      <source>Training error</source>
      <translation>训练误差</translation>
    </message>
    <message>
      <source>, mean of {seeds} seeds</source>
      <translation>，{seeds} 个种子的均值</translation>
    </message>
    <message>
      <source>Only a factorization machine has vectors.</source>
      <translation>只有因子分解机才有隐向量。</translation>
    </message>
    <message>
      <source>The {count} most frequent of {total:,} features</source>
      <translation>{total:,} 个特征中最常见的 {count} 个</translation>
    </message>
    <message>
      <source>A projection that holds {variance:.0%} of the variance</source>
      <translation>此投影保留了方差的 {variance:.0%}</translation>
    </message>
    <message>
      <source>Nearest to {name}: {names}</source>
      <translation>离 {name} 最近：{names}</translation>
    </message>
    <message>
      <source>No feature matches "{query}"</source>
      <translation>没有与 "{query}" 匹配的特征</translation>
    </message>
    <message>
      <source>factor 1</source>
      <translation>因子 1</translation>
    </message>
    <message>
      <source>factor 2</source>
      <translation>因子 2</translation>
    </message>
  </context>
</TS>
