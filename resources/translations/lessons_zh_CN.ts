<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>fmviz</name>
    <message>
      <source>A model is a set of lines, and a loss scores each</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ten Pokémon: combat power (cp) before evolving, and after. From Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag the start across the map, and watch the line and its loss. Can you get the RMSE under 105?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your line</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each choice of b and w is one line, y = b + w x, and one point on the map. With b = 400 and w = 0 the line is flat.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A loss scores a line by its misses. Ours is RMSE, the root of their mean square: 436 for the flat line, and 229 for this one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The map colours every line by its loss: red is bad and blue is good. Learning means finding the cross, where the RMSE is 101.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try every value, or follow the slope</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hold b at 0, and the loss is a curve over w alone. The ten Pokémon are from Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Raise the learning rate to 1e-5, and the ball hops across the valley. What happens at 1.2e-5?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One way to the bottom: try 41 values of w and keep the best, 2.2. With ten parameters, that would take 41¹⁰ tries.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Or measure the slope where you stand, and step the other way: new w = w − η × slope. The number η is the learning rate.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As the curve flattens, the steps shrink by themselves. After 10 steps, w is closer to the best value, 2.13, than any of the 41 tries.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With two parameters, follow the gradient</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Four made-up points, simple enough to check by hand. The map shows the loss of each line y = b + w x.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Work out the second step on paper. Then press Home and the right arrow, and check it in This step.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The loss has a slope along b and a slope along w. Together they are the gradient, which points uphill. So we step the other way.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The errors e give slopes of 4 for b and −26 for w. Subtract 0.05 times each: b goes from 3 to 2.8, and w from −1 to 0.3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Measure again, and step again. The rings are contours, or curves of equal loss, and each step lands on a lower one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The gradient fades near the bottom, and the steps with it. After 20 steps the line is all but the best one: b = 1.1 and w = 1.8.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The start can decide where descent ends</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A made-up loss with two dips. Gradient descent feels only the slope under its feet.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag the start anywhere: it ends at the cross. Then go back a stage, and drag it across the ridge.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From the right</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From the left</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This run stops at a loss of 0.39, where every direction leads up. That is a local minimum: the lowest point nearby.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start a little to the left, and the same rule ends in a deeper dip, at −0.41. The first run could not know that it was there.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Colour each start by where it ends, and the map splits in two. The ridge between the dips decides.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Linear regression has no such trap: its squared loss is a single bowl. On these generated points, both starts reach the same line.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A closer fit can predict worse</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated creatures: power (cp) before evolving, and after. We fit the 12 dots, and keep the 48 diamonds aside to evaluate the fit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lower Evaluation (under Data &gt; More) to 0.3, which leaves 42 rows to train on. How bad is degree 5 now?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Best fit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The best straight line has an error (RMSE) of 103 on the training dots, and 107 on the evaluation diamonds, which it never saw.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add a term in cp², and the curve can bend. Both errors fall: to 82 in training, and to 89 in evaluation.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With powers up to cp⁵, the training error falls to 69, but the evaluation error leaps to 334. This is overfitting.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each higher power lowers the training error, so that error cannot choose a model. The evaluation error can: it picks degree 2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A hidden factor explains more than any curve</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The generated creatures again, now with 42 rows to train on. What else could decide their power after evolving?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Set Group by (under Model &gt; More) to island, and then to sex. Does either turn every slope upward, as species does?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Even with powers up to cp⁵, the training error (RMSE) stays above 80. No one curve fits creatures that start alike and end apart.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>They are four species. Give each its own straight line, and the error drops to 12 in training and 16 in evaluation.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Real data: the Palmer penguins of Horst, Hill and Gorman. Taken all together, longer bills seem to be shallower: the slope is −0.085.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Within each species, longer bills are deeper: all three slopes are near +0.2. Leaving out the species had flipped the sign.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A penalty on large weights tames overfitting</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The generated creatures also have hit points (hp), a weight and a height. Would a model that uses everything predict better?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Go back a stage, and raise λ, the L2 penalty (under Selected run &gt; More), to 100. What is left of the curves?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Four features and their squares, for each species: 36 parameters for 42 rows. The error (RMSE) is 6 in training, but 219 in evaluation.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add λ × (the sum of the squared weights) to the loss, to keep the weights small. At λ = 0.001, the evaluation error falls to 27.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A larger λ (here called l2) always fits the training rows worse. Too little overfits and too much flattens, so let evaluation choose.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One learning rate cannot serve both b and w</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Three runs seek the best line through ten Pokémon. From Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag the start, or move the learning rate, and watch the whole run follow.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>At a learning rate of 1e-6, w finds the valley within 20 steps. Then b crawls: 100,000 steps bring it less than halfway to the optimum.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ten times that rate overshoots the valley by more at every step. Here any rate above about 1.14e-6 diverges: its loss grows without end.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The valley curves 313,000 times more sharply across than along. AdaGrad gives each parameter a rate of its own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Why give each feature a vector?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated ratings: 30 users have rated half of 30 items. We train on 360 ratings, and keep 90 aside to evaluate the predictions.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lower the rank, the length of each vector, to 1. How much of the pattern can it still draw?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>FM</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A linear model has one weight for each user and each item. It cannot say who likes what, so its error (RMSE) stays near 1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A weight for each pair fits the training rows almost exactly. But pairs never seen keep a weight of 0, so the evaluation error stays near 1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A factorization machine (FM) weighs a pair by the dot product of two learnt vectors. The evaluation error falls to 0.3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each user and item has one vector, which all its pairs share. So 181 parameters, against 1,831, fill in even the pairs never seen.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A factorization machine, by hand</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Six made-up ratings, and a model with round numbers. We follow the first row: Ann saw a comedy on Friday, and gave it 5.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Work out the new second number of Ann's vector. Then step forward, and point at Ann in Vectors.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One-hot encoding makes each user, film and day a feature that is 1 or 0. This row lights 3 of the 8, and only those count.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>n features make n(n − 1)/2 pairs: 28 here, or 499,500 for n = 1,000. A vector of two numbers each takes only 2n: 16, or 2,000.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each pair adds its vectors' dot product: 0.9 + 0.3 − 0.2 = 1. The fast form needs no pairs: ½ (|Σv|² − Σ|v|²) = ½ (4.82 − 2.82) = 1.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The gradient of Ann's vector is the error, −1, times the sum of the row's other vectors. For its first number: −1 × (0.4 + 0.5) = −0.9.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A factorization machine learns a product</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>200 generated rows follow y = 2 x1 + x2 + 10 x1 x2, plus a little noise. We train on 120, and keep 80 aside to evaluate the model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Select One epoch, and try learning rates of 0.05 and 5. Which comes closer in 120 steps?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One epoch</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>To the noise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model starts near 0 and learns from one row at a time. After 10 steps its error (RMSE) is still about 500.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One epoch is one pass through the 120 training rows. That finds the shape, and brings the evaluation error down to 29.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With all rows in each step, no penalty and 20,000 steps, the error falls to 0.3. That is the noise, which no model can predict.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The vectors find genres that nobody named</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated ratings, in which each user favours one of three genres. The model sees only who rated which item, and how highly.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Raise the noise (under Data &gt; More) to 1, and then to 2. When do the three genres start to blur?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each user and each item is a vector of two numbers, drawn as a point. They start small and random, and predict nothing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A high rating pulls a user and an item the same way. Three groups form, one for each genre, each with its fans beside it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Such learnt numbers are called latent, or hidden, factors. Near means alike: the five items nearest to this comedy are all comedies.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The dot products of the vectors rebuild the pattern that generated the ratings, even for pairs that training never saw.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stop before the model learns the noise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Generated ratings with plenty of noise, and vectors of length 8 where 2 would do. Some rows are kept aside to evaluate the model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lower the rank, the length of each vector, to 2. Is there still a need to stop early?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Never stops</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Patience 10</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Patience 50</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After an early stumble, the model learns the real pattern: the error (RMSE) falls on both the training and the evaluation rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Then it memorises noise. The training error keeps falling, while the evaluation error climbs from 0.88 to 1.43.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Early stopping quits after so many steps with no new best evaluation error: its patience. A patience of 10 quits at the stumble.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A patience of 50 outlasts the stumble. The run stops at step 137, and goes back to the parameters of its best step, 87.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Scaling turns a ravine into a bowl</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ten Pokémon, first in their own units and then rescaled. From Hung-yi Lee's lecture, with data from OpenIntro.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Switch Scaling to Min-max, which squeezes cp between 0 and 1. Is the bowl still round?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The feature cp is in the hundreds, so the loss is steep along w and nearly flat along b. In 1,000 steps, b goes under 1% of the way.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A larger learning rate cannot hurry b. Just 20% more, and w climbs higher up the ravine's walls at every step.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Standardise each column: subtract its mean and divide by its spread. The bowl is round, the path is straight, and 30 steps are enough.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Momentum in a curved valley and on a saddle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Two made-up losses on which plain gradient descent is slow. The first is Rosenbrock's valley, which is lowest at (1, 1).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Momentum μ (under Selected run &gt; More) is the share of the last step that is kept. Try 0.5, and then 0.99.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Steep walls force a small learning rate, and the floor is nearly flat. After 3,000 steps, plain descent is still far from (1, 1).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Momentum keeps 90% of its last step, like a rolling ball. At the same rate, it gathers speed along the floor and gets there.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A saddle curves up one way and down the other. Its centre is flat but no minimum, and plain descent lingers for hundreds of steps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Momentum gets down over six times sooner. Adam skips the centre: it enlarges the steps of y, whose slopes are tiny.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Small batches are cheap, and noisy</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>200 generated points near a line. Each step measures the gradient on a batch of them: all, a few, or just one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Select Batch of 1 and cut its learning rate to 0.005. What do you gain, and what does it cost?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All 200 rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Batch of 1</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Batch of 20</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>1, fading rate</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With all 200 rows behind each step, the path is smooth. The arrows show where single rows would pull: only their average is the true way down.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With one random row, a step takes 1/200 of the arithmetic. The run finds the bottom, but never settles there.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A closer look. In a batch of 20, most of the noise cancels: the run stays several times nearer to the optimum.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Or keep single rows, and let a schedule fade the learning rate to 0. Large steps cover the ground, and small ones settle.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A bowl with a dial</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Turn k, the condition number. The narrower the bowl, the more plain descent must zig-zag or crawl.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rosenbrock's curved valley</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reaching the valley is easy. Following its bend to the minimum at (1, 1) is not.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Beale's function</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Steep corners and flat valleys surround the minimum at (3, 0.5).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Himmelblau's four minima</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All four minima are equally good, and the start decides which one a run finds. Try the basin map under Layers.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A saddle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>At the centre the slope is zero, yet it is no minimum. Runs linger there before they slide off.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A plateau</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Far from the dip there is almost no slope. Plain descent barely moves, and Adam rescales the gradient.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rastrigin's many dips</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A grid of local minima hides the best one, at the origin. Gradient noise, under More, can shake a run loose.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A double well</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With one parameter the landscape is a curve. Plain descent settles in the nearer well, and momentum can carry a run over the hump.</source>
      <translation type="unfinished"></translation>
    </message>
  </context>
</TS>
