<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>fmviz</name>
    <message>
      <source>Title</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The heading above the plots.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Caption</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A sentence or two under the title.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try this</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Something for the viewer to try.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Controls</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One or two settings that stay at hand while presenting.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Source</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A built-in data set, or the path of a data file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Target</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The column to predict. Auto takes rating, target, label or y, or else the last usable column that is neither an id nor a time.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The columns to predict from. Auto takes the other usable columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Categorical</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Columns to one-hot encode, besides the text and id columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Numeric</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Columns to read as numbers whatever they look like. A cell that is no number is missing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The share of the rows kept out of training to measure the error on (0 for none), or the path of a second file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Latest by</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Evaluate on the rows that come last by this column, in place of a random share.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Standard gives numeric features and the target mean 0 and deviation 1. Min-max maps numeric features to [0, 1]. Both are fitted on the training rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Standard</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Min-max</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Data seed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fixes the split, and generated data, for all runs.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Separator</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What stands between cells: "," ";" "|" "::" "tab" or "space".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The mark before the fraction.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Point</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Comma</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Header row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The line that holds the column names, from 1; 0 for none.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The text encoding, such as utf-8 or gbk.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sheet of a workbook to read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A pasted table, kept in the experiment in place of a file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Typed or edited training points [x, y], in place of a file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Evaluation points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The evaluation points that go with typed or edited points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many rows to generate.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Noise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The deviation of the noise in a generated target.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many users to generate, and as many items.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Density</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The share of all user and item pairs that are rated.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>True rank</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The length of the vectors behind the ratings.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many genres the items fall into.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kind</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Linear gives each feature a weight. Pairwise adds a weight for each pair. A factorization machine gives each feature a vector, and each pair their dot product.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Linear</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pairwise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Factorization machine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Formula surface</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Degree</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The highest power of each numeric feature.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Group by</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fit one intercept and one set of weights for each value of this column.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rank</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The length of each feature's vector.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Formula</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The loss as a formula in x and y, such as x^2 + k*y^2. It may use pi, e, the dial k and functions such as sin, exp, log, sqrt and abs.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dial k</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The value of k in the formula.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Loss</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How a batch's errors become one number. The four squared losses share their optimum, but not their gradients, so each needs its own learning rate.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mean square</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sum of squares</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>½ mean square</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>½ sum of squares</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Log loss</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>L1 penalty</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Adds l1 × |p| for each weight and factor, never for b.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>L2 penalty</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Adds l2 × p² for each weight and factor, never for b.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hold b</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep b at its start. With one feature, the landscape is a curve over w.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What the run is called in lists and results.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Optimizer</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The rule that turns a gradient into a step.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nesterov</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>AdaGrad</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>RMSProp</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Adadelta</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Adam</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>AdamW</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>AMSGrad</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Adamax</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>NAdam</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>RAdam</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lion</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Newton</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Exact least squares</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>η, the size of a step. Type it any way: 0.001 or 1e-7.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Steps</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many updates to make.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many passes over the training rows to make, in place of a number of steps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Batch</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The rows behind each step: a number, or "all".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Draw a new order of rows for each epoch. Off keeps the file's order.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The first parameters, as the optimizer sees them: b, then w, then V row by row; or x, y on a surface.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>V deviation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The deviation of the random numbers that V starts at.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How the rate changes. Step halves it after each fifth of the run, exponential ends at 1%, cosine ends at 0, and the warm-up takes the first 5%.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Constant</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Warm-up, cosine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Patience</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stop after this many evaluations without a new best, and keep the best step. 0 is off.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Run seed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fixes the order of the batches, a random start and noise.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gradient noise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The deviation of noise added to a surface's gradient.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Momentum μ</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The share of the velocity that each step keeps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decay β₁</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How slowly the mean of the gradients forgets.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decay β₂</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How slowly the second running mean forgets.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decay ρ</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How slowly the mean of the squares forgets.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Guard ε</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keeps a step from dividing by zero.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Weight decay λ</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each step shrinks every parameter by η × λ, b too.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Warm-up ψ</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How fast NAdam's momentum rises to β₁.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fork of</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The number of an earlier run to branch from, with its optimizer state and batch order.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fork at</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last step shared with that run.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Leave the run out of the plots.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Selected</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The number of the run that is selected.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tabs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The views in front.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>3-D</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This step</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Weights</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Race</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Across</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The landscape's horizontal range.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Up</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The landscape's vertical range.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Axes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The landscape's two parameters, or ["pca"] for the plane of the path.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Layers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What is drawn over the landscape.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gradient and step</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Velocity</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Effective rates</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mini-batch gradients</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gradient field</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Curvature ellipse</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Penalty's shape</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Basin map</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try every value</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What the Fit view draws.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Along a feature</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each row's prediction</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decision boundary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Along</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The feature on the Fit view's horizontal axis.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Curve</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What the curves show.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gradient norm</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Step length</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>log x</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A logarithmic step axis for the curves.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>log y</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A logarithmic value axis for the curves.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Target loss</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A race ranks the runs by their steps to this training loss.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Vary</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One or two settings to sweep, each as "KEY=V1,V2,...".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many splits and starts each cell is tried on.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The training row that One row takes apart.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Search</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Find a feature, and its nearest neighbours.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fill</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The view that fills the window.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Runs that a later stage will show.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What to notice at this stage.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Runs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The numbers of the runs on show. Auto shows all.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The step to play to. Auto is the end.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Set</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Settings that change at this stage, each as "KEY=VALUE".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pokémon CP</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Palmer penguins</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated line</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated evolution</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated classes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated products</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated ratings</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated genres</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Regression</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Factorization machines</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Optimizers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>log loss</source>
      <translation type="unfinished"></translation>
    </message>
  </context>
</TS>
