<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
<name>Tickgrad</name>
<message>
<source>   ·   tanh is saturated (|h| &gt; {saturated}) for {share:.0%} of units</source>
<translation type="unfinished" />
</message>
<message>
<source>  ·  shared by {length} time steps</source>
<translation type="unfinished" />
</message>
<message>
<source> (from step {end:,})</source>
<translation type="unfinished" />
</message>
<message>
<source> Matrices are [out, in].</source>
<translation type="unfinished" />
</message>
<message>
<source> Pale values came from the old weights.</source>
<translation type="unfinished" />
</message>
<message>
<source> The arrow points against the gradient, of length {length}.</source>
<translation type="unfinished" />
</message>
<message>
<source> The darkest gradient is {largest}.</source>
<translation type="unfinished" />
</message>
<message>
<source> This is share {position} of {shares}.</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;Edit</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;File</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;Help</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;Options</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;Present</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;Step</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;Train</source>
<translation type="unfinished" />
</message>
<message>
<source>&amp;View</source>
<translation type="unfinished" />
</message>
<message>
<source>(held)</source>
<translation type="unfinished" />
</message>
<message>
<source>, columns {first}–{last} of {across}</source>
<translation type="unfinished" />
</message>
<message>
<source>, heights on a log scale</source>
<translation type="unfinished" />
</message>
<message>
<source>, not {given}</source>
<translation type="unfinished" />
</message>
<message>
<source>, strongest at {pitch:.0f} Hz</source>
<translation type="unfinished" />
</message>
<message>
<source>, top {top_k}</source>
<translation type="unfinished" />
</message>
<message>
<source>A GPT is a Transformer's decoder alone. Its one task is to predict the next word, at every position. This one has {{weight count}} weights.</source>
<translation>GPT는 트랜스포머의 디코더만 쓴 것입니다. 하는 일은 위치마다 다음 단어를 예측하는 것뿐입니다. 이 모델의 가중치는 {{weight count}}개입니다.</translation>
</message>
<message>
<source>A GRU has one state and two gates. The reset gate decides how much of the past the candidate may see.</source>
<translation>GRU에는 상태 하나와 게이트 둘이 있습니다. 리셋 게이트는 후보 값이 과거를 얼마나 볼지 정합니다.</translation>
</message>
<message>
<source>A Hopfield memory</source>
<translation>홉필드 기억</translation>
</message>
<message>
<source>A Keras script</source>
<translation type="unfinished" />
</message>
<message>
<source>A PyTorch script</source>
<translation type="unfinished" />
</message>
<message>
<source>A Transformer has no recurrence. An encoder and a decoder, each a stack of blocks, work on all positions at once. This one reverses letters.</source>
<translation>트랜스포머에는 순환이 없습니다. 블록을 쌓은 인코더와 디코더가 모든 위치를 한꺼번에 처리합니다. 이 모델은 글자를 뒤집습니다.</translation>
</message>
<message>
<source>A bias is a threshold that can be learned.</source>
<translation>편향은 학습할 수 있는 임계치인 셈입니다.</translation>
</message>
<message>
<source>A block of {rows} × {columns} does not fit here: {high} × {wide} is left.</source>
<translation type="unfinished" />
</message>
<message>
<source>A caption for a picture</source>
<translation>그림에 캡션 달기</translation>
</message>
<message>
<source>A cell of your own</source>
<translation>나만의 셀</translation>
</message>
<message>
<source>A check against finite differences catches this bug.</source>
<translation>유한 차분과 비교해 보면 이 버그를 잡을 수 있습니다.</translation>
</message>
<message>
<source>A classic mistake: the output weights change before the gradient has gone back through them. The first layer's gradients come out wrong. The right ones stand beneath them with a ✓.</source>
<translation>흔한 실수입니다. 그레디언트가 거슬러 지나가기 전에 출력 가중치를 바꾸면 첫 층의 그레디언트가 틀어집니다. 올바른 값은 그 아래에 ✓ 표시와 함께 나옵니다.</translation>
</message>
<message>
<source>A cliff, and clipping</source>
<translation>절벽과 클리핑</translation>
</message>
<message>
<source>A comma cannot stand here. Write decimals with a point.</source>
<translation type="unfinished" />
</message>
<message>
<source>A decoder-only Transformer goes on with a story. Type “anna found the”. To say “she” and to repeat the thing, it has to look several words back. Temperature and top k set how boldly it chooses.</source>
<translation>디코더만 있는 트랜스포머가 이야기를 이어 씁니다. “anna found the”를 입력해 보세요. “she”라고 하고 같은 물건을 다시 말하려면 여러 단어 앞을 보아야 합니다. 온도와 top k는 얼마나 과감하게 고를지를 정합니다.</translation>
</message>
<message>
<source>A formula has no time steps. Give this a plain name.</source>
<translation type="unfinished" />
</message>
<message>
<source>A formula of your own</source>
<translation>나만의 수식</translation>
</message>
<message>
<source>A gate is a small neuron whose sigmoid gives a share between 0 and 1. The forget gate keeps {{f t=1}} of the old cell state.</source>
<translation>게이트는 시그모이드로 0과 1 사이의 비율을 내는 작은 뉴런입니다. 망각 게이트는 이전 셀 상태를 {{f t=1}}만큼 남깁니다.</translation>
</message>
<message>
<source>A gradient longer than the limit v is shortened to v. Its direction stays the same.</source>
<translation type="unfinished" />
</message>
<message>
<source>A held number does not depend on its inputs, so it passes no gradient back to them.</source>
<translation type="unfinished" />
</message>
<message>
<source>A hidden unit feeds both outputs, so it collects a share from each. Together they make {{gradient a1[1]}}.</source>
<translation>은닉 유닛은 두 출력에 모두 이어져 있어 양쪽에서 몫을 받습니다. 합하면 {{gradient a1[1]}}입니다.</translation>
</message>
<message>
<source>A key collects gradient from every query that was scored against it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A larger denominator brings the result nearer to 0, and less so the larger it already is.</source>
<translation type="unfinished" />
</message>
<message>
<source>A lesson has at most {most} stops. Chain another scene to it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A line has to define h, the cell's output.</source>
<translation type="unfinished" />
</message>
<message>
<source>A linear unit passes its sum on unchanged.</source>
<translation type="unfinished" />
</message>
<message>
<source>A mask of 1 takes the first, and a mask of 0 takes the second.</source>
<translation type="unfinished" />
</message>
<message>
<source>A masked score had no effect, so it gets no gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>A mistake costs ½ and a right answer 0. The rule only counts them.</source>
<translation type="unfinished" />
</message>
<message>
<source>A model that knows only the previous word could do neither.</source>
<translation>직전 단어만 아는 모델은 둘 다 하지 못합니다.</translation>
</message>
<message>
<source>A name may be {limit} characters long at most.</source>
<translation type="unfinished" />
</message>
<message>
<source>A name on the Hugging Face hub, or a folder. You are asked before anything is downloaded.</source>
<translation type="unfinished" />
</message>
<message>
<source>A name or a file</source>
<translation type="unfinished" />
</message>
<message>
<source>A name with a capital is a matrix, so a vector must follow it, as in W h.</source>
<translation type="unfinished" />
</message>
<message>
<source>A neuron takes inputs at its dendrites, adds them up in its cell body, and sends one answer down its axon.</source>
<translation>뉴런은 가지돌기로 입력을 받아 세포체에서 더한 뒤, 축삭으로 답 하나를 내보냅니다.</translation>
</message>
<message>
<source>A new order of samples in each epoch</source>
<translation type="unfinished" />
</message>
<message>
<source>A number or a name is missing after this.</source>
<translation type="unfinished" />
</message>
<message>
<source>A one-minute tour</source>
<translation type="unfinished" />
</message>
<message>
<source>A one-unit RNN run for 30 steps has a cliff in its error surface. At its foot the gradient is huge, and throws the weights far away, unless it is clipped. Press Train.</source>
<translation>유닛 하나짜리 RNN을 30시점 돌리면 오차 곡면에 절벽이 생깁니다. 절벽 아래에서는 그레디언트가 아주 커서, 클리핑하지 않으면 가중치가 멀리 튕겨 나갑니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>A perceptron cannot learn XOR</source>
<translation>퍼셉트론은 XOR를 배우지 못한다</translation>
</message>
<message>
<source>A perceptron learns OR</source>
<translation>OR를 배우는 퍼셉트론</translation>
</message>
<message>
<source>A positive number switches its unit on, and any other switches it off.</source>
<translation type="unfinished" />
</message>
<message>
<source>A prompt is read by the model's own tokenizer.</source>
<translation type="unfinished" />
</message>
<message>
<source>A query collects gradient from every key that it was scored against.</source>
<translation type="unfinished" />
</message>
<message>
<source>A random mask silences some units, and scales up the rest so that the mean stays the same.</source>
<translation type="unfinished" />
</message>
<message>
<source>A range must go from a lower number to a higher one, both within ±1e12.</source>
<translation type="unfinished" />
</message>
<message>
<source>A recurrent network is a loop: its state goes back in with the next input. Unrolled, the loop is a row of copies, one for each time step.</source>
<translation>순환 신경망은 고리입니다. 상태가 다음 입력과 함께 다시 들어갑니다. 이 고리를 펼치면 시점마다 복사본이 하나씩 늘어섭니다.</translation>
</message>
<message>
<source>A right answer changes nothing, so the two samples in between were passed over.</source>
<translation>맞히면 아무것도 바뀌지 않으므로 그 사이의 두 샘플은 건너뛰었습니다.</translation>
</message>
<message>
<source>A running mean of the gradient says which way this weight has been pushed.</source>
<translation type="unfinished" />
</message>
<message>
<source>A running mean of the squared gradient says how steep this weight's direction has been.</source>
<translation type="unfinished" />
</message>
<message>
<source>A score is a query times a key. How well does the first query match the second key? $S_{1,2} = {{S[1, 2]}}$</source>
<translation>점수는 쿼리와 키의 내적입니다. 첫 쿼리는 둘째 키와 얼마나 잘 맞을까요? $S_{1,2} = {{S[1, 2]}}$</translation>
</message>
<message>
<source>A sigmoid bends, and it has a slope. So its lines can be learned, and together they fence in the middle.</source>
<translation>시그모이드는 휘어 있으면서 기울기도 있습니다. 그래서 직선들을 학습할 수 있고, 그 직선들이 모여 가운데를 둘러쌉니다.</translation>
</message>
<message>
<source>A sign such as + or * is missing before this number.</source>
<translation type="unfinished" />
</message>
<message>
<source>A silenced unit gets no gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>A small change of a score does not change the winner, so no score gets any gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>A small network, to try things on.</source>
<translation type="unfinished" />
</message>
<message>
<source>A softmax that is all or nothing passes almost no gradient.</source>
<translation>한쪽으로 쏠린 소프트맥스는 그레디언트를 거의 통과시키지 못합니다.</translation>
</message>
<message>
<source>A state needs {units} numbers, not {size}.</source>
<translation type="unfinished" />
</message>
<message>
<source>A step is flat on both sides, so no gradient gets through.</source>
<translation type="unfinished" />
</message>
<message>
<source>A step is not linear, but it is flat on both sides. What gradient gets through it? $\partial \ell / \partial z = {{gradient z1}}$</source>
<translation>계단 함수는 비선형이지만 양쪽이 모두 평평합니다. 그레디언트가 얼마나 통과할까요? $\partial \ell / \partial z = {{gradient z1}}$</translation>
</message>
<message>
<source>A straight line on a log axis is exponential decay. On the right, the first input fades going forward in the same way.</source>
<translation>로그 축에서 직선은 지수적 감소를 뜻합니다. 오른쪽을 보면 첫 입력의 영향도 앞으로 가면서 똑같이 사라집니다.</translation>
</message>
<message>
<source>A sum hands its gradient to each term unchanged.</source>
<translation type="unfinished" />
</message>
<message>
<source>A table of letter pairs could not do this.</source>
<translation>글자 쌍의 빈도표로는 할 수 없는 일입니다.</translation>
</message>
<message>
<source>A tensor's numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>A text needs at least two tokens.</source>
<translation type="unfinished" />
</message>
<message>
<source>A tied output needs the same tokens going in and coming out.</source>
<translation type="unfinished" />
</message>
<message>
<source>A tiny GPT</source>
<translation>아주 작은 GPT</translation>
</message>
<message>
<source>A tone</source>
<translation type="unfinished" />
</message>
<message>
<source>A total</source>
<translation type="unfinished" />
</message>
<message>
<source>A unit whose turn it is switches on if its field is 0 or more, and off if not. The others wait.</source>
<translation type="unfinished" />
</message>
<message>
<source>A value collects gradient from each query, as much as that query attended to it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A value is no longer finite.</source>
<translation type="unfinished" />
</message>
<message>
<source>A weight's gradient is the gradient at its end times the value at its start. So what is this one's? $\partial L / \partial w = {{gradient W2[1, 1]}}$</source>
<translation>가중치의 그레디언트는 끝 쪽의 그레디언트에 시작 쪽의 값을 곱한 것입니다. 이 가중치는? $\partial L / \partial w = {{gradient W2[1, 1]}}$</translation>
</message>
<message>
<source>A weight's gradient is the gradient at its unit times the input that the weight carried. The weight itself waits for the update.</source>
<translation type="unfinished" />
</message>
<message>
<source>A weight's gradient says how much more of that value would raise the loss.</source>
<translation type="unfinished" />
</message>
<message>
<source>A window of {length:,} needs {needed:,} steps in a row with no gap, and the {steps:,} for training have none. Choose a shorter window, or hold out less.</source>
<translation type="unfinished" />
</message>
<message>
<source>AND</source>
<translation type="unfinished" />
</message>
<message>
<source>Accept</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Across</source>
<translation type="unfinished" />
</message>
<message>
<source>Activation</source>
<translation type="unfinished" />
</message>
<message>
<source>Adam</source>
<translation>Adam</translation>
</message>
<message>
<source>Adam divides the mean by the usual steepness. Both started at 0, which step k corrects for.</source>
<translation type="unfinished" />
</message>
<message>
<source>Adam does both: it averages the gradient, and divides by its size. Watch all four.</source>
<translation>Adam은 둘 다 합니다. 그레디언트를 평균하고, 그 크기로 나눕니다. 넷을 함께 보세요.</translation>
</message>
<message>
<source>Adam step</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a line that computes something from this.</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a point</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a run</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a run from the same start</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a run to compare with</source>
<translation type="unfinished" />
</message>
<message>
<source>Adding</source>
<translation type="unfinished" />
</message>
<message>
<source>Additive</source>
<translation type="unfinished" />
</message>
<message>
<source>After</source>
<translation type="unfinished" />
</message>
<message>
<source>After each sum, or before each sublayer</source>
<translation type="unfinished" />
</message>
<message>
<source>After one step: all three went the same way, but the largest rate has jumped right across the valley.</source>
<translation>한 스텝 뒤입니다. 방향은 셋이 같지만, 가장 큰 학습률은 골짜기를 훌쩍 건너뛰었습니다.</translation>
</message>
<message>
<source>After softmax, how much weight does “sat” give to the next word, “on”? $A_{3,4} = {{A[3, 4]}}$</source>
<translation>소프트맥스를 거친 뒤 “sat”이 다음 단어 “on”에 주는 가중치는? $A_{3,4} = {{A[3, 4]}}$</translation>
</message>
<message>
<source>After the first step, hold $f = 1$ and $i = 0$. The cell state passes unchanged: from {{c t=1}} to {{c t=6}}.</source>
<translation>첫 시점 뒤로는 $f = 1$, $i = 0$ 상태로 고정합니다. 셀 상태는 처음에도 {{c t=1}}, 끝에서도 {{c t=6}}입니다.</translation>
</message>
<message>
<source>After the first step, hold the update gate at 1. Nothing new gets in, and the state stays at {{h t=6}}.</source>
<translation>첫 시점 뒤로는 업데이트 게이트를 1로 고정합니다. 새것이 들어오지 못해 상태는 {{h t=6}} 그대로입니다.</translation>
</message>
<message>
<source>After {{step}} steps all four are at the bottom, with a loss near {{loss}}. They differ in the way that they took.</source>
<translation>{{step}}스텝 뒤에는 넷 모두 바닥에 닿아 손실이 약 {{loss}}입니다. 다른 것은 지나온 길입니다.</translation>
</message>
<message>
<source>After {{step}} steps it follows both arms, and gets {{held-out accuracy}} of the held-out points right.</source>
<translation>{{step}}스텝 뒤에는 경계가 두 나선을 따라갑니다. 검증 정확도는 {{held-out accuracy}}입니다.</translation>
</message>
<message>
<source>After {{step}} steps it gets only {{accuracy}} right, and the weights go round and round in a cycle.</source>
<translation>{{step}}스텝이 지나도 정확도는 겨우 {{accuracy}}이고, 가중치는 같은 값을 맴돕니다.</translation>
</message>
<message>
<source>After {{step}} steps the outputs follow the targets, with a held-out loss of {{held-out loss}}. The state has learned to carry the running sum.</source>
<translation>{{step}}스텝 뒤에는 출력이 목푯값을 따라가고, 검증 손실은 {{held-out loss}}입니다. 상태가 누적 합을 간직하는 법을 배웠습니다.</translation>
</message>
<message>
<source>After {{step}} steps, only {{held-out accuracy}} of the held-out points are right. The loss has hardly moved. Should we give up?</source>
<translation>{{step}}스텝이 지났는데 검증 정확도는 겨우 {{held-out accuracy}}입니다. 손실도 거의 그대로입니다. 포기해야 할까요?</translation>
</message>
<message>
<source>After {{step}} steps, the RNN's held-out loss is {{held-out loss}}. It has learned to guess the mean, and no more.</source>
<translation>{{step}}스텝 뒤 RNN의 검증 손실은 {{held-out loss}}입니다. 평균으로 답하는 법만 배웠습니다.</translation>
</message>
<message>
<source>After {{step}} steps, the clipped run has a loss of {{loss run=1}}. The one that was thrown off is still at {{loss run=2}}.</source>
<translation>{{step}}스텝 뒤, 클리핑한 쪽의 손실은 {{loss run=1}}입니다. 튕겨 나간 쪽은 아직 {{loss run=2}}에 머물러 있습니다.</translation>
</message>
<message>
<source>After {{step}} steps, the small rate has crawled to a loss of {{loss run=1}}. The right one has arrived, at {{loss run=2}}.</source>
<translation>{{step}}스텝 뒤, 작은 학습률은 손실 {{loss run=1}}까지 겨우 기어 왔습니다. 알맞은 학습률은 손실 {{loss run=2}}에 도착했습니다.</translation>
</message>
<message>
<source>After {{step}} steps, {{held-out exact run=1}} of held-out inputs are reversed exactly with attention, and {{held-out exact run=2}} without.</source>
<translation>{{step}}스텝 뒤, 검증 입력을 정확히 뒤집는 비율은 어텐션이 있으면 {{held-out exact run=1}}, 없으면 {{held-out exact run=2}}입니다.</translation>
</message>
<message>
<source>After “anna found the old cake” it writes: {{answer}}. To say “she” and “cake”, it had to look several words back.</source>
<translation>“anna found the old cake” 뒤에는 이렇게 씁니다: {{answer}}. “she”와 “cake”를 말하려면 여러 단어 앞을 보아야 했습니다.</translation>
</message>
<message>
<source>All</source>
<translation type="unfinished" />
</message>
<message>
<source>All at once</source>
<translation type="unfinished" />
</message>
<message>
<source>All files</source>
<translation type="unfinished" />
</message>
<message>
<source>All four are right, so the weights stay at {{w}} for good. The rule stops at the first line that works, and looks for no better one.</source>
<translation>넷 다 맞혔으므로 가중치는 {{w}}에서 더 움직이지 않습니다. 이 규칙은 처음 찾은 직선에서 멈추고, 더 나은 직선은 찾지 않습니다.</translation>
</message>
<message>
<source>All other weights are frozen, so this surface is the whole truth.</source>
<translation>다른 가중치는 모두 고정되어 있으므로 이 곡면이 전부입니다.</translation>
</message>
<message>
<source>All steps</source>
<translation type="unfinished" />
</message>
<message>
<source>All the data</source>
<translation type="unfinished" />
</message>
<message>
<source>All three train on the same points, from the same weights.</source>
<translation>셋 모두 같은 가중치에서 출발해 같은 점들로 학습합니다.</translation>
</message>
<message>
<source>All {batch} samples went the same way. The update uses the mean of what they ask for.</source>
<translation type="unfinished" />
</message>
<message>
<source>Along a path, multiply. Where paths meet, add.</source>
<translation>경로를 따라서는 곱하고, 경로가 만나면 더합니다.</translation>
</message>
<message>
<source>Always compare with that baseline. On a smooth series it looks surprisingly good.</source>
<translation>늘 이 기준선과 비교하세요. 매끄러운 시계열에서는 기준선도 놀랄 만큼 그럴듯해 보입니다.</translation>
</message>
<message>
<source>An LSTM by hand</source>
<translation>손으로 푸는 LSTM</translation>
</message>
<message>
<source>An LSTM has two memories: the cell state $c$ along the top, and the hidden state $h$ below. We follow every number of two steps.</source>
<translation>LSTM에는 기억이 둘 있습니다. 위쪽의 셀 상태 $c$와 아래쪽의 은닉 상태 $h$입니다. 두 시점의 모든 수를 따라가 봅시다.</translation>
</message>
<message>
<source>An LSTM with its forget gate open has a path with no matrix on it. Its gradient neither vanishes nor explodes: from {{length gradient c t=40}} to {{length gradient c t=1}}.</source>
<translation>망각 게이트가 열린 LSTM에는 행렬을 거치지 않는 길이 있습니다. 그레디언트는 소실도 폭발도 없이 {{length gradient c t=40}}에서 {{length gradient c t=1}}까지만 변합니다.</translation>
</message>
<message>
<source>An RNN gets order for free, because it reads one word at a time.</source>
<translation>RNN은 한 단어씩 읽기 때문에 순서를 저절로 압니다.</translation>
</message>
<message>
<source>An RNN, unrolled</source>
<translation>펼친 순환 신경망</translation>
</message>
<message>
<source>An alignment has formed: the first letter written looks near the end of the input, and later ones look further and further back.</source>
<translation>정렬이 생겼습니다. 첫 글자를 쓸 때는 입력의 끝 쪽을 보고, 그다음부터는 점점 앞쪽을 봅니다.</translation>
</message>
<message>
<source>An answer is right within {amount} or {percent}%.</source>
<translation type="unfinished" />
</message>
<message>
<source>An answer this close is right</source>
<translation type="unfinished" />
</message>
<message>
<source>An encoder reads the letters, and a decoder writes them in reverse. In training all positions are computed at once. Type up to five of the letters a to f, and it decodes one at a time. Click any box to open it.</source>
<translation>인코더가 글자들을 읽고 디코더가 거꾸로 씁니다. 학습할 때는 모든 위치를 한꺼번에 계산합니다. a부터 f까지의 글자를 다섯 개까지 입력하면 하나씩 디코딩합니다. 상자를 클릭하면 안을 볼 수 있습니다.</translation>
</message>
<message>
<source>An end mark finishes the caption: {{answer}}. For held-out pictures, {{held-out exact}} of captions are right in every word.</source>
<translation>끝 표시가 나오면 캡션이 완성됩니다: {{answer}}. 검증용 그림에서 모든 단어를 맞힌 비율은 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>An endless stream cannot be unrolled whole, so it is cut into windows. This one ends in the state {{h}}.</source>
<translation>끝없는 스트림은 통째로 펼칠 수 없으므로 구간으로 자릅니다. 이 구간의 마지막 상태는 {{h}}입니다.</translation>
</message>
<message>
<source>An endless stream is cut into windows. The state crosses each cut, drawn as a dashed line, and the gradient stops there. The task is to repeat the input of two steps ago.</source>
<translation>끝없는 스트림을 구간으로 자릅니다. 상태는 점선으로 그린 절단선을 건너가고, 그레디언트는 거기서 멈춥니다. 두 시점 전의 입력을 되풀이하는 과제입니다.</translation>
</message>
<message>
<source>An error surface needs a model with two weights or more.</source>
<translation type="unfinished" />
</message>
<message>
<source>An exercise has at most {most} blanks.</source>
<translation type="unfinished" />
</message>
<message>
<source>An exercise is about a training step. Go back to the training data first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Answer key: {title}</source>
<translation type="unfinished" />
</message>
<message>
<source>Answers</source>
<translation type="unfinished" />
</message>
<message>
<source>Any expression is a circuit. Values flow forward above each wire, and gradients come back below it. Press F4 to type another.</source>
<translation>어떤 수식이든 회로가 됩니다. 값은 선 위로 나아가고, 그레디언트는 선 아래로 돌아옵니다. F4 키를 눌러 다른 수식을 입력해 보세요.</translation>
</message>
<message>
<source>Anything to the power of 0 is 1. Write 1 instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>Arms</source>
<translation type="unfinished" />
</message>
<message>
<source>Ask between which two numbers it must lie. Some books swap the roles of z and 1 − z.</source>
<translation>답이 어느 두 수 사이에 있어야 하는지 물어보세요. z와 1 − z의 역할을 바꿔 쓰는 책도 있습니다.</translation>
</message>
<message>
<source>Ask for an estimate first. It must lie between the smallest value and the largest.</source>
<translation>먼저 어림해 보게 하세요. 답은 가장 작은 밸류와 가장 큰 밸류 사이에 있어야 합니다.</translation>
</message>
<message>
<source>Ask for another line that separates the points. Which would stand up best to noisy inputs?</source>
<translation>점들을 가르는 다른 직선도 찾아보게 하세요. 입력에 잡음이 섞이면 어느 직선이 가장 잘 버틸까요?</translation>
</message>
<message>
<source>Ask how many layers each design needs to hear a thousand samples.</source>
<translation>샘플 천 개를 들으려면 두 방식에 각각 몇 층이 필요할지 물어보세요.</translation>
</message>
<message>
<source>Ask how many weights a sequence twice as long would need.</source>
<translation>시퀀스가 두 배로 길어지면 가중치가 몇 개 필요할지 물어보세요.</translation>
</message>
<message>
<source>Ask how the gates should be set to keep a memory for ever.</source>
<translation>기억을 영원히 간직하려면 게이트를 어떻게 두어야 할지 물어보세요.</translation>
</message>
<message>
<source>Ask the class for their strategy. When would they stop trying new arms?</source>
<translation>학생들의 전략을 물어보세요. 새 레버를 시험하는 것을 언제 그만둘까요?</translation>
</message>
<message>
<source>Ask what each hidden unit detects. Look for one like OR, AND or their opposites.</source>
<translation>은닉 유닛이 각각 무엇을 찾는지 물어보세요. OR나 AND, 또는 그 반대와 닮은 유닛을 찾아보세요.</translation>
</message>
<message>
<source>Ask what one more word, “not”, should do.</source>
<translation>“not” 한 단어를 넣으면 어떻게 되어야 할지 물어보세요.</translation>
</message>
<message>
<source>Ask what would go wrong if it could look ahead.</source>
<translation>뒤의 단어를 볼 수 있다면 무엇이 문제일지 물어보세요.</translation>
</message>
<message>
<source>Ask where the next step will land.</source>
<translation>다음 걸음이 어디에 떨어질지 물어보세요.</translation>
</message>
<message>
<source>Ask whether any other weights would change that.</source>
<translation>가중치를 바꾸면 결과가 달라질지 물어보세요.</translation>
</message>
<message>
<source>Ask whether some scale in between would be safe. Only a narrow range is, and training need not stay in it.</source>
<translation>그 사이에 안전한 배율이 있을지 물어보세요. 있어도 범위가 좁고, 학습하는 동안 그 안에 머문다는 보장이 없습니다.</translation>
</message>
<message>
<source>Ask whether the old weights are still needed for anything.</source>
<translation>바뀌기 전의 가중치가 아직 필요한 곳이 있는지 물어보세요.</translation>
</message>
<message>
<source>Ask whether training for longer would help.</source>
<translation>더 오래 학습하면 나아질지 물어보세요.</translation>
</message>
<message>
<source>Ask which weight is most to blame. It is the one with the largest input.</source>
<translation>어느 가중치의 책임이 가장 큰지 물어보세요. 입력이 가장 큰 가중치입니다.</translation>
</message>
<message>
<source>Ask which will end lowest.</source>
<translation>어느 것이 가장 낮은 곳에서 끝날지 물어보세요.</translation>
</message>
<message>
<source>Ask why holding out random points would be cheating. The plot shows one training window.</source>
<translation>무작위로 고른 점을 떼어 두면 왜 반칙인지 물어보세요. 그래프는 학습용 구간 하나입니다.</translation>
</message>
<message>
<source>Ask why the steps are longest in the middle of the slope.</source>
<translation>비탈 중간에서 보폭이 가장 큰 이유를 물어보세요.</translation>
</message>
<message>
<source>At each step $W_{hy}$ reads an output from the state. Every step uses the same three matrices: {{weight count}} weights, with the biases.</source>
<translation>시점마다 $W_{hy}$가 상태에서 출력을 읽어 냅니다. 모든 시점이 같은 행렬 세 개를 쓰며, 가중치는 편향까지 {{weight count}}개입니다.</translation>
</message>
<message>
<source>At each step the bars give the probability of the next character. Switch teacher forcing off to feed it its own guesses, or type “h” above and watch it write. A temperature makes it sample.</source>
<translation>시점마다 막대가 다음 글자의 확률을 보여 줍니다. 티처 포싱을 끄면 자기 예측을 입력으로 받습니다. 위에 “h”를 입력하면 글을 써 나가고, 온도를 주면 확률에 따라 뽑습니다.</translation>
</message>
<message>
<source>At each step the network reads one value and predicts the next. Two layers are stacked: the lower one's state is the upper one's input.</source>
<translation>신경망은 시점마다 값 하나를 읽고 다음 값을 예측합니다. 두 층을 쌓아, 아래층의 상태가 위층의 입력이 됩니다.</translation>
</message>
<message>
<source>At every step the network predicts the next character. The bars are $p(y_t \mid x_1, \ldots, x_t)$. Untrained, they are only guesses.</source>
<translation>신경망은 시점마다 다음 글자를 예측합니다. 막대는 $p(y_t \mid x_1, \ldots, x_t)$입니다. 학습 전에는 그저 찍을 뿐입니다.</translation>
</message>
<message>
<source>At temperature 0 it always takes the likeliest word.</source>
<translation>온도가 0이면 늘 가장 유력한 단어를 고릅니다.</translation>
</message>
<message>
<source>At the cliff, a tiny change of weight flips where the state ends up.</source>
<translation>절벽에서는 가중치가 아주 조금만 바뀌어도 상태가 전혀 다른 곳에서 끝납니다.</translation>
</message>
<message>
<source>Attention</source>
<translation>어텐션</translation>
</message>
<message>
<source>Attention also gives the gradient a short path to every input.</source>
<translation>어텐션은 그레디언트가 모든 입력에 닿는 지름길이기도 합니다.</translation>
</message>
<message>
<source>Attention and after</source>
<translation>어텐션과 그 이후</translation>
</message>
<message>
<source>Attention by hand</source>
<translation>손으로 푸는 어텐션</translation>
</message>
<message>
<source>Attention by itself cannot tell “dog bites man” from “man bites dog”. A table of sines, added to the words, gives each place its own pattern. The weights are untrained: Compare trains them with the table and without it.</source>
<translation>어텐션만으로는 “dog bites man”과 “man bites dog”를 구별하지 못합니다. 사인 표를 단어에 더하면 자리마다 고유한 무늬가 생깁니다. 가중치는 학습 전이며, ‘비교’에서 표가 있을 때와 없을 때를 학습해 볼 수 있습니다.</translation>
</message>
<message>
<source>Attention cannot tell where a token stands, so each position's own vector is added to it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Attention heads</source>
<translation type="unfinished" />
</message>
<message>
<source>Attention learns to align</source>
<translation>정렬을 배우는 어텐션</translation>
</message>
<message>
<source>Attention weights of every head</source>
<translation type="unfinished" />
</message>
<message>
<source>Auto</source>
<translation type="unfinished" />
</message>
<message>
<source>Auto: {found}</source>
<translation type="unfinished" />
</message>
<message>
<source>Axis</source>
<translation type="unfinished" />
</message>
<message>
<source>Axon</source>
<translation type="unfinished" />
</message>
<message>
<source>BPTT by hand</source>
<translation>손으로 푸는 시간펼침 역전파</translation>
</message>
<message>
<source>Back</source>
<translation type="unfinished" />
</message>
<message>
<source>Back end</source>
<translation type="unfinished" />
</message>
<message>
<source>Back one block</source>
<translation type="unfinished" />
</message>
<message>
<source>Back through the sigmoid, multiply by its slope $a(1 - a)$. That leaves {{gradient z2[1]}}.</source>
<translation>시그모이드를 거슬러 갈 때는 그 기울기 $a(1 - a)$를 곱합니다. 남는 값은 {{gradient z2[1]}}입니다.</translation>
</message>
<message>
<source>Back to the scene</source>
<translation type="unfinished" />
</message>
<message>
<source>Back to the training data</source>
<translation type="unfinished" />
</message>
<message>
<source>Back to training</source>
<translation type="unfinished" />
</message>
<message>
<source>Backpropagation by hand</source>
<translation>손으로 푸는 역전파</translation>
</message>
<message>
<source>Backpropagation moves all the lines at once. Watch the boundary bend.</source>
<translation>역전파는 모든 직선을 한꺼번에 움직입니다. 경계가 휘는 것을 보세요.</translation>
</message>
<message>
<source>Backward</source>
<translation type="unfinished" />
</message>
<message>
<source>Backward through time</source>
<translation type="unfinished" />
</message>
<message>
<source>Backward, from the end. The last state affects only its own output, so it gets one gradient: {{gradient h t=3}}.</source>
<translation>끝에서부터 거꾸로 갑니다. 마지막 상태는 제 출력에만 영향을 주므로 그레디언트도 {{gradient h t=3}} 하나뿐입니다.</translation>
</message>
<message>
<source>Bandit</source>
<translation type="unfinished" />
</message>
<message>
<source>Bar</source>
<translation type="unfinished" />
</message>
<message>
<source>Batch</source>
<translation type="unfinished" />
</message>
<message>
<source>Batches of</source>
<translation type="unfinished" />
</message>
<message>
<source>Because the weights are symmetric, an update can only lower the energy or keep it.</source>
<translation>가중치가 대칭이므로, 갱신할 때 에너지는 내려가거나 그대로입니다.</translation>
</message>
<message>
<source>Before</source>
<translation type="unfinished" />
</message>
<message>
<source>Before or after h is multiplied by its matrix. PyTorch: after</source>
<translation type="unfinished" />
</message>
<message>
<source>Before “bad”, the same word works the other way: {{answer}}. Adding up a fixed score for each word could never do both.</source>
<translation>“bad” 앞에서는 같은 단어가 반대로 작용해 {{answer}}입니다. 단어마다 정해진 점수를 더해서는 둘 다 맞힐 수 없습니다.</translation>
</message>
<message>
<source>Below the limit, clipping does nothing at all.</source>
<translation>크기가 한도보다 작으면 클리핑은 아무 일도 하지 않습니다.</translation>
</message>
<message>
<source>Bias</source>
<translation type="unfinished" />
</message>
<message>
<source>Biases</source>
<translation type="unfinished" />
</message>
<message>
<source>Bidirectional</source>
<translation type="unfinished" />
</message>
<message>
<source>Blank screen</source>
<translation type="unfinished" />
</message>
<message>
<source>Blanks</source>
<translation type="unfinished" />
</message>
<message>
<source>Blobs</source>
<translation type="unfinished" />
</message>
<message>
<source>Block</source>
<translation type="unfinished" />
</message>
<message>
<source>Block {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Both halves learn together: the gradient goes from the decoder, through the context, into the encoder. It reverses {{held-out exact}} of held-out inputs.</source>
<translation>둘은 함께 학습합니다. 그레디언트가 디코더에서 문맥을 거쳐 인코더로 갑니다. 검증 입력을 제대로 뒤집는 비율은 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>Both have the same query. Only what they can see is different.</source>
<translation>두 “the”의 쿼리는 같습니다. 볼 수 있는 범위만 다릅니다.</translation>
</message>
<message>
<source>Both now learn from the same samples. Watch the point at the lower left.</source>
<translation>이제 둘이 같은 샘플로 학습합니다. 왼쪽 아래의 점을 보세요.</translation>
</message>
<message>
<source>Both ways</source>
<translation>양방향</translation>
</message>
<message>
<source>Boundary</source>
<translation type="unfinished" />
</message>
<message>
<source>But a choice has no slope. The gradient of the scores has length {{length gradient S}}, so it could never learn where to look.</source>
<translation>그러나 선택에는 기울기가 없습니다. 점수의 그레디언트는 크기가 {{length gradient S}}입니다. 이래서는 어디를 볼지 배울 수 없습니다.</translation>
</message>
<message>
<source>But the gradient still has to go back through those weights, and they have changed. The hidden units get {{gradient a1}}.</source>
<translation>그런데 그레디언트가 거슬러 가야 할 가중치가 이미 바뀌었습니다. 은닉 유닛이 받는 값은 {{gradient a1}}입니다.</translation>
</message>
<message>
<source>CPU</source>
<translation type="unfinished" />
</message>
<message>
<source>CUDA</source>
<translation type="unfinished" />
</message>
<message>
<source>Cancel</source>
<translation type="unfinished" />
</message>
<message>
<source>Cancelled. Nothing was changed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Caption</source>
<translation type="unfinished" />
</message>
<message>
<source>Caption: words, $h_t$ for maths, and {{loss}} for a number</source>
<translation type="unfinished" />
</message>
<message>
<source>Captions</source>
<translation type="unfinished" />
</message>
<message>
<source>Causal mask</source>
<translation type="unfinished" />
</message>
<message>
<source>Cell</source>
<translation type="unfinished" />
</message>
<message>
<source>Cell body</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Chain rule</source>
<translation type="unfinished" />
</message>
<message>
<source>Change it: up or right is more</source>
<translation type="unfinished" />
</message>
<message>
<source>Change the import…</source>
<translation type="unfinished" />
</message>
<message>
<source>Changing it draws new weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Channels</source>
<translation type="unfinished" />
</message>
<message>
<source>Characters</source>
<translation type="unfinished" />
</message>
<message>
<source>Check</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose at least one column as an input.</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose what is on stage…</source>
<translation type="unfinished" />
</message>
<message>
<source>Circles</source>
<translation type="unfinished" />
</message>
<message>
<source>Class</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Click a gate or a time step</source>
<translation type="unfinished" />
</message>
<message>
<source>Click a run, then change its settings on the left.</source>
<translation type="unfinished" />
</message>
<message>
<source>Click adds a 1, Shift+click a 0. Drag moves a point; right-click deletes it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Click one weight to see the chain rule from the loss to it, and each use's share.</source>
<translation type="unfinished" />
</message>
<message>
<source>Click to set the start</source>
<translation type="unfinished" />
</message>
<message>
<source>Click, Shift+click</source>
<translation type="unfinished" />
</message>
<message>
<source>Clip</source>
<translation type="unfinished" />
</message>
<message>
<source>Clip norm</source>
<translation type="unfinished" />
</message>
<message>
<source>Clipped</source>
<translation>클리핑함</translation>
</message>
<message>
<source>Clipping deals with exploding gradients, and gates with vanishing ones. Both come next.</source>
<translation>폭발은 클리핑으로, 소실은 게이트로 다룹니다. 이어서 둘 다 살펴봅니다.</translation>
</message>
<message>
<source>Clipping keeps the direction and limits the length: if $\|g\| &gt; v$, then $g \leftarrow v \, g / \|g\|$. Here the length was {{gradient length}}.</source>
<translation>클리핑은 방향은 두고 크기만 제한합니다. $\|g\| &gt; v$이면 $g \leftarrow v \, g / \|g\|$입니다. 여기서 크기는 {{gradient length}}입니다.</translation>
</message>
<message>
<source>Colours</source>
<translation type="unfinished" />
</message>
<message>
<source>Columns of P over {count} positions. The input uses the first {used}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Columns that are not used: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma</source>
<translation type="unfinished" />
</message>
<message>
<source>Commands</source>
<translation type="unfinished" />
</message>
<message>
<source>Compare</source>
<translation type="unfinished" />
</message>
<message>
<source>Compare the inputs with those of the first stop.</source>
<translation>첫 화면의 입력과 비교해 보세요.</translation>
</message>
<message>
<source>Compare the plain RNN, where each step back costs a matrix and a tanh.</source>
<translation>한 시점마다 행렬과 tanh를 거치는 기본 RNN과 비교해 보세요.</translation>
</message>
<message>
<source>Compare the rows with those of the stop before. Every number is the same.</source>
<translation>앞 화면의 행과 비교해 보세요. 수가 모두 같습니다.</translation>
</message>
<message>
<source>Compare this run</source>
<translation type="unfinished" />
</message>
<message>
<source>Compared</source>
<translation type="unfinished" />
</message>
<message>
<source>Compared losses</source>
<translation type="unfinished" />
</message>
<message>
<source>Compared runs</source>
<translation type="unfinished" />
</message>
<message>
<source>Computing… {share}</source>
<translation type="unfinished" />
</message>
<message>
<source>Context</source>
<translation type="unfinished" />
</message>
<message>
<source>Contours</source>
<translation type="unfinished" />
</message>
<message>
<source>Contours of the error surface</source>
<translation type="unfinished" />
</message>
<message>
<source>Convolutions gather what is near. Attention finds one thing at any distance.</source>
<translation>콘벌루션은 가까운 것들을 모으고, 어텐션은 거리와 상관없이 하나를 찾아냅니다.</translation>
</message>
<message>
<source>Copied to the clipboard.</source>
<translation type="unfinished" />
</message>
<message>
<source>Copy</source>
<translation type="unfinished" />
</message>
<message>
<source>Copy the picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Could not open {error}</source>
<translation type="unfinished" />
</message>
<message>
<source>Could not open {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>Counted in</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross or square</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-attention takes its queries from the decoder, and its keys and values from the encoder. This head reads the input from back to front.</source>
<translation>크로스 어텐션은 쿼리를 디코더에서, 키와 밸류를 인코더에서 가져옵니다. 이 헤드는 입력을 뒤에서 앞으로 읽습니다.</translation>
</message>
<message>
<source>Cross-entropy</source>
<translation type="unfinished" />
</message>
<message>
<source>Custom</source>
<translation type="unfinished" />
</message>
<message>
<source>Damage</source>
<translation type="unfinished" />
</message>
<message>
<source>Damage the pattern</source>
<translation type="unfinished" />
</message>
<message>
<source>Dark theme</source>
<translation type="unfinished" />
</message>
<message>
<source>Data</source>
<translation type="unfinished" />
</message>
<message>
<source>Data seed</source>
<translation type="unfinished" />
</message>
<message>
<source>Dates</source>
<translation type="unfinished" />
</message>
<message>
<source>Day first</source>
<translation type="unfinished" />
</message>
<message>
<source>Decay</source>
<translation type="unfinished" />
</message>
<message>
<source>Decimal mark</source>
<translation type="unfinished" />
</message>
<message>
<source>Decision boundary</source>
<translation type="unfinished" />
</message>
<message>
<source>Decoder only</source>
<translation type="unfinished" />
</message>
<message>
<source>Delay</source>
<translation type="unfinished" />
</message>
<message>
<source>Delete</source>
<translation type="unfinished" />
</message>
<message>
<source>Delete the followed point</source>
<translation type="unfinished" />
</message>
<message>
<source>Delete this stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Dendrites</source>
<translation type="unfinished" />
</message>
<message>
<source>Dense blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Dense blocks are causal convolutions with dilations 1, 2 and 4. Each joins its result onto its input, so nothing is lost.</source>
<translation>밀집 블록은 팽창률이 1, 2, 4인 인과 콘벌루션입니다. 결과를 입력 옆에 이어 붙이므로 잃는 정보가 없습니다.</translation>
</message>
<message>
<source>Device</source>
<translation type="unfinished" />
</message>
<message>
<source>Diagram</source>
<translation type="unfinished" />
</message>
<message>
<source>Did you mean {close}?</source>
<translation type="unfinished" />
</message>
<message>
<source>Did you mean “{close}”?</source>
<translation type="unfinished" />
</message>
<message>
<source>Dilations</source>
<translation type="unfinished" />
</message>
<message>
<source>Dismiss</source>
<translation type="unfinished" />
</message>
<message>
<source>Dividing by the usual steepness gives every weight a step of about the same size.</source>
<translation type="unfinished" />
</message>
<message>
<source>Done</source>
<translation type="unfinished" />
</message>
<message>
<source>Dot</source>
<translation type="unfinished" />
</message>
<message>
<source>Dots are the targets, and the line is the model's output.</source>
<translation type="unfinished" />
</message>
<message>
<source>Double-click, Enter, or just type</source>
<translation type="unfinished" />
</message>
<message>
<source>Download</source>
<translation type="unfinished" />
</message>
<message>
<source>Download {name} from Hugging Face? It may take several hundred MB.</source>
<translation type="unfinished" />
</message>
<message>
<source>Download {name} from Hugging Face? It takes {size} MB.</source>
<translation type="unfinished" />
</message>
<message>
<source>Downloading {name}…</source>
<translation type="unfinished" />
</message>
<message>
<source>Drag a weight, input or target</source>
<translation type="unfinished" />
</message>
<message>
<source>Drag the background, scroll</source>
<translation type="unfinished" />
</message>
<message>
<source>Draw again</source>
<translation type="unfinished" />
</message>
<message>
<source>Draw on the input and watch the sum. What happens to a cross that is off centre?</source>
<translation>입력에 그림을 그리면서 합을 지켜보세요. 십자가 가운데를 벗어나면 어떻게 될까요?</translation>
</message>
<message>
<source>Draw on the picture, and watch the caption change.</source>
<translation>그림을 고쳐 그리면서 캡션이 바뀌는 것을 보세요.</translation>
</message>
<message>
<source>Dropout</source>
<translation type="unfinished" />
</message>
<message>
<source>During the prompt (m = 1) the input is given. After it, the model reads its own output.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each also makes a key, which says what it can be found by, and a value, which is what it hands over.</source>
<translation>토큰마다 키와 밸류도 만듭니다. 키는 자신을 찾는 단서이고, 밸류는 건네줄 내용입니다.</translation>
</message>
<message>
<source>Each band has one row for each unit.</source>
<translation>띠 안의 한 줄이 유닛 하나입니다.</translation>
</message>
<message>
<source>Each batch has its own surface. Full-batch descent stays in the first pit, and the noise of single samples shakes the weights loose. Press Train.</source>
<translation>배치마다 곡면이 다릅니다. 전체 배치로 내려가면 첫 웅덩이에 머물지만, 샘플을 하나씩 쓰면 잡음이 가중치를 흔들어 꺼내 줍니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Each convolution looks only back in time, and twice as far as the last. The tree shows the receptive field: it doubles with every layer.</source>
<translation>팽창 인과 콘벌루션은 과거만, 그것도 앞 층보다 두 배 멀리 봅니다. 나무 모양이 수용 영역이며, 층마다 두 배가 됩니다.</translation>
</message>
<message>
<source>Each entry should be a place within {shape}, counted from 1, and then a value.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each factor of a product gets the gradient times the other factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each has its own learning rate here, so this is no ranking. Compare the shapes of the paths.</source>
<translation>학습률이 저마다 다르므로 순위를 매길 수는 없습니다. 경로의 모양을 비교하세요.</translation>
</message>
<message>
<source>Each head takes back its own columns of the gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each input is a number and a flag. To do better, the network must carry a number across dozens of steps.</source>
<translation>입력은 수 하나와 표시 하나입니다. 더 잘하려면 수십 시점 동안 수를 기억해야 합니다.</translation>
</message>
<message>
<source>Each layer has a gated unit, $\tanh(F) \odot \sigma(G)$. Its result goes on by a residual path, and straight to the output by a skip path.</source>
<translation>층마다 게이트 유닛 $\tanh(F) \odot \sigma(G)$가 있습니다. 그 결과는 잔차 연결로 다음 층에 가고, 스킵 연결로 곧장 출력에도 갑니다.</translation>
</message>
<message>
<source>Each layer's convolution reaches twice as far back as the last. The network predicts the next sample of a 440 Hz tone. On the Sound page it generates one, sample by sample.</source>
<translation>각 층의 콘벌루션은 앞 층보다 두 배 먼 과거까지 닿습니다. 신경망은 440 Hz 음의 다음 샘플을 예측합니다. ‘소리’ 페이지에서 한 샘플씩 소리를 생성합니다.</translation>
</message>
<message>
<source>Each layer's result is added to its input, and each row is then normalised. The residual connection gives the gradient a straight path.</source>
<translation>층의 결과를 그 입력에 더한 뒤, 행마다 계층 정규화를 합니다. 잔차 연결은 그레디언트가 곧장 지나가는 길이 됩니다.</translation>
</message>
<message>
<source>Each line of a cell begins with a name and “=”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each mistake moves the line. Learning stops at the first line that separates the points, which need not be the best one.</source>
<translation>틀릴 때마다 직선이 움직입니다. 점들을 가르는 첫 직선에서 학습이 멈추는데, 그것이 가장 좋은 직선이라는 보장은 없습니다.</translation>
</message>
<message>
<source>Each output reads both states, joined. We train it beside a network that reads one way only.</source>
<translation>각 출력은 두 상태를 이어 붙여 읽습니다. 한 방향으로만 읽는 신경망과 나란히 학습해 봅시다.</translation>
</message>
<message>
<source>Each part takes back its own stretch of the gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each pixel has a weight, so the weights are a picture too. It learns to fire for a cross and not for a square. Draw on the input with the mouse.</source>
<translation>픽셀마다 가중치가 있으므로 가중치도 하나의 그림입니다. 십자에는 발화하고 사각형에는 발화하지 않도록 배웁니다. 마우스로 입력에 그려 보세요.</translation>
</message>
<message>
<source>Each pixel is an input with a weight of its own, so the weights make a picture too. The task: fire for a cross, and not for a square.</source>
<translation>픽셀 하나하나가 입력이고 저마다 가중치가 있어, 가중치도 그림이 됩니다. 십자에는 발화하고 사각형에는 발화하지 않는 것이 과제입니다.</translation>
</message>
<message>
<source>Each position's vector gets the gradient of the token that stood there.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each query is added to each key, and a small network turns that sum into a score.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each query meets each key. Their dot product says how well they match.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each query meets each key. Their dot product says how well they match. Masked keys score −∞.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each query's result is a mix of the values, in the proportions of its row of weights.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each row collects gradient from the later rows that read it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each row gathers itself and earlier rows, a dilation apart. A weighted sum of those is a causal convolution.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each row is a letter written, and each column a letter read. Ask what pattern reversing should make.</source>
<translation>행은 쓰는 글자, 열은 읽은 글자입니다. 뒤집기라면 어떤 무늬가 나와야 할지 물어보세요.</translation>
</message>
<message>
<source>Each row is a pattern followed by its label. The classes are new in every episode, so memorising them is useless.</source>
<translation>각 행은 패턴 뒤에 레이블을 붙인 것입니다. 에피소드마다 클래스가 새로 나오므로 외워도 소용없습니다.</translation>
</message>
<message>
<source>Each row of the table collects the gradient from every place where its token stood.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each row's gradient goes straight to its own time step.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each step back multiplies by $W_{hh}$ and by the slope of tanh. The gradient's length falls from {{length gradient h t=40}} to {{length gradient h t=1}}.</source>
<translation>한 시점 거슬러 갈 때마다 $W_{hh}$와 tanh의 기울기가 곱해집니다. 그레디언트의 크기는 {{length gradient h t=40}}에서 {{length gradient h t=1}}까지 줄어듭니다.</translation>
</message>
<message>
<source>Each step forward now hides its result, and the next reveals it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each step has a loss of its own, and they are added: $L = {{loss}}$.</source>
<translation>시점마다 손실이 있고, 이를 모두 더합니다: $L = {{loss}}$</translation>
</message>
<message>
<source>Each step is the gradient times the learning rate. Watch the three paths grow.</source>
<translation>한 걸음은 그레디언트에 학습률을 곱한 만큼입니다. 세 경로가 뻗어 가는 것을 보세요.</translation>
</message>
<message>
<source>Each token asks a question: its query is a weighted sum of its own numbers.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each token is a 1 among zeros, so it picks out its own row of the table.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each token says what it has to offer: that is its key.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each token's gradient is its row of the table, weighed by the gradient that arrived.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each token's row is compared with every token's embedding. These are the logits.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each token's row is moved to mean 0 and scaled to spread 1, then given a learned gain and shift.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each token's value is what it will hand to those that attend to it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each unit multiplies its inputs by its weights and adds them up, with its bias.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each unit multiplies its inputs by its weights and adds them up.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each unit's field is what the other units, through the weights, tell it to be.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each use's share</source>
<translation type="unfinished" />
</message>
<message>
<source>Each value is above its operation, and the loss's gradient by it is below.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each weight adds up its shares from both steps, and then moves. The candidate's input weights become {{updated W_xg}}.</source>
<translation>가중치는 두 시점의 몫을 더한 뒤 움직입니다. 후보 값의 새 입력 가중치는 {{updated W_xg}}입니다.</translation>
</message>
<message>
<source>Each weight gets a learning rate of its own.</source>
<translation>가중치마다 학습률을 따로 갖는 셈입니다.</translation>
</message>
<message>
<source>Each weight is to move by the error times its input. No mistake, no change.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each weight moves by learning rate × error × its input. What does the first become? $w_1 = {{updated w[1, 1]}}$</source>
<translation>가중치는 저마다 학습률 × 오차 × 입력만큼 움직입니다. 첫 가중치는 얼마가 될까요? $w_1 = {{updated w[1, 1]}}$</translation>
</message>
<message>
<source>Each weight says how much its input counts. The bias is a weight whose input is always 1.</source>
<translation>가중치는 각 입력이 얼마나 중요한지를 나타냅니다. 편향은 입력이 항상 1인 가중치입니다.</translation>
</message>
<message>
<source>Each weight takes a step against its gradient. The learning rate η sets how far.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each word is fed back in, with the context, to choose the next. So the decoder knows what it has said already.</source>
<translation>고른 단어를 문맥과 함께 다시 넣어 다음 단어를 고릅니다. 그래서 디코더는 자기가 무엇을 말했는지 압니다.</translation>
</message>
<message>
<source>Each word looks at itself and the words before it, to guess the next. Type your own sentence under Text.</source>
<translation>각 단어는 자신과 앞의 단어들을 보고 다음 단어를 맞힙니다. ‘텍스트’에 문장을 직접 입력해 보세요.</translation>
</message>
<message>
<source>Each word must guess the next one. It may look at itself and at the words before it, by matching its query with their keys.</source>
<translation>각 단어는 다음 단어를 맞혀야 합니다. 자기 쿼리를 키와 맞춰 보면서, 자신과 앞의 단어들을 볼 수 있습니다.</translation>
</message>
<message>
<source>Edit the equations</source>
<translation type="unfinished" />
</message>
<message>
<source>Edit…</source>
<translation type="unfinished" />
</message>
<message>
<source>Embedding</source>
<translation type="unfinished" />
</message>
<message>
<source>Encoder and decoder</source>
<translation>인코더와 디코더</translation>
</message>
<message>
<source>Encoder only</source>
<translation type="unfinished" />
</message>
<message>
<source>Encoder-decoder</source>
<translation type="unfinished" />
</message>
<message>
<source>Encoding</source>
<translation type="unfinished" />
</message>
<message>
<source>Endless echo</source>
<translation type="unfinished" />
</message>
<message>
<source>Energy</source>
<translation type="unfinished" />
</message>
<message>
<source>Energy is low where units agree with their fields. Updating one unit at a time never raises it.</source>
<translation type="unfinished" />
</message>
<message>
<source>English</source>
<translation type="unfinished" />
</message>
<message>
<source>Enter applies. Shift+Enter starts a new line.</source>
<translation type="unfinished" />
</message>
<message>
<source>Episodes</source>
<translation type="unfinished" />
</message>
<message>
<source>Epoch {epoch:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>Epochs</source>
<translation type="unfinished" />
</message>
<message>
<source>Equations</source>
<translation type="unfinished" />
</message>
<message>
<source>Equations may be {limit:,} characters long at most.</source>
<translation type="unfinished" />
</message>
<message>
<source>Equations may have {limit} operations at most.</source>
<translation type="unfinished" />
</message>
<message>
<source>Error surface</source>
<translation type="unfinished" />
</message>
<message>
<source>Error surface; drag to rotate</source>
<translation type="unfinished" />
</message>
<message>
<source>Every block is attention, which mixes the positions, and then a feed-forward layer, which works on each alone.</source>
<translation>블록은 위치들을 섞는 어텐션과, 위치마다 따로 계산하는 피드포워드 층으로 이루어집니다.</translation>
</message>
<message>
<source>Every head. Click one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every layer also sends its result straight to the output, where they add up.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every number of one times every number of the other.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every number of one training step, on the figures of Matt Mazur's “A Step by Step Backpropagation Example”.</source>
<translation>Matt Mazur의 “A Step by Step Backpropagation Example”에 나오는 수치로 학습 한 스텝의 모든 수를 따라갑니다.</translation>
</message>
<message>
<source>Every number of two steps, on the figures of Aidan Gomez's “Backpropogating an LSTM: A Numerical Example”.</source>
<translation>Aidan Gomez의 “Backpropogating an LSTM: A Numerical Example”에 나오는 수치로 두 시점의 모든 수를 따라갑니다.</translation>
</message>
<message>
<source>Every row has a missing or stray cell in one of the chosen columns.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every row is empty, or longer than the window of {length:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every step back multiplies the gradient by the same matrix. Press W × 1.25 eight times, and vanishing turns into exploding. A linear cell turns at spectral radius 1; tanh damps the gradient and takes more. Then try an LSTM with forget bias 5.</source>
<translation>한 시점 거슬러 갈 때마다 그레디언트에 같은 행렬이 곱해집니다. ‘W × 1.25’를 여덟 번 누르면 소실이 폭발로 바뀝니다. 선형 셀은 스펙트럼 반지름 1에서 바뀌고, tanh는 그레디언트를 줄이므로 더 커야 합니다. 이어서 망각 편향이 5인 LSTM도 해 보세요.</translation>
</message>
<message>
<source>Every step's loss counts the same towards the total.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every token's loss counts the same towards the total.</source>
<translation type="unfinished" />
</message>
<message>
<source>Exercise</source>
<translation type="unfinished" />
</message>
<message>
<source>Exercise panel</source>
<translation type="unfinished" />
</message>
<message>
<source>Explanation of the tick</source>
<translation type="unfinished" />
</message>
<message>
<source>Explanation panel</source>
<translation type="unfinished" />
</message>
<message>
<source>Export</source>
<translation type="unfinished" />
</message>
<message>
<source>Exported {path}</source>
<translation type="unfinished" />
</message>
<message>
<source>Exporting…</source>
<translation type="unfinished" />
</message>
<message>
<source>Export…</source>
<translation type="unfinished" />
</message>
<message>
<source>Extend down</source>
<translation type="unfinished" />
</message>
<message>
<source>Extend left</source>
<translation type="unfinished" />
</message>
<message>
<source>Extend right</source>
<translation type="unfinished" />
</message>
<message>
<source>Extend up</source>
<translation type="unfinished" />
</message>
<message>
<source>FILE</source>
<translation type="unfinished" />
</message>
<message>
<source>Faster</source>
<translation type="unfinished" />
</message>
<message>
<source>Features</source>
<translation type="unfinished" />
</message>
<message>
<source>Feed the right token to the next step, not the model's own</source>
<translation type="unfinished" />
</message>
<message>
<source>Feed-forward</source>
<translation type="unfinished" />
</message>
<message>
<source>Few-shot</source>
<translation type="unfinished" />
</message>
<message>
<source>Fields</source>
<translation type="unfinished" />
</message>
<message>
<source>File</source>
<translation type="unfinished" />
</message>
<message>
<source>Files marked: {count}. With a problem: {problems}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Find a command</source>
<translation type="unfinished" />
</message>
<message>
<source>Find a command…</source>
<translation type="unfinished" />
</message>
<message>
<source>Finish the backward pass first, and only then update. The same weight now gets {{gradient W1[1, 1]}}.</source>
<translation>역전파를 끝까지 마친 다음에 갱신해야 합니다. 이제 같은 가중치의 그레디언트는 {{gradient W1[1, 1]}}입니다.</translation>
</message>
<message>
<source>Fires at</source>
<translation type="unfinished" />
</message>
<message>
<source>First start</source>
<translation>첫째 출발점</translation>
</message>
<message>
<source>First tick</source>
<translation type="unfinished" />
</message>
<message>
<source>First weight</source>
<translation type="unfinished" />
</message>
<message>
<source>Fit</source>
<translation type="unfinished" />
</message>
<message>
<source>Fitted curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Five classes that it has never seen are shown once each, with a label. The sixth row has no label. With its weights fixed, it attends to the example that looks alike, and copies its label.</source>
<translation>처음 보는 클래스 다섯 개를 레이블과 함께 한 번씩 보여 줍니다. 여섯째 행에는 레이블이 없습니다. 신경망은 가중치를 고정한 채, 닮은 예시에 주목해 그 레이블을 가져옵니다.</translation>
</message>
<message>
<source>Five new classes are shown once each, with a label. The last row has no label. Which class is it?</source>
<translation>새로운 클래스 다섯 개를 레이블과 함께 한 번씩 보여 줍니다. 마지막 행에는 레이블이 없습니다. 어느 클래스일까요?</translation>
</message>
<message>
<source>Five slot machines with unknown odds, and ten pulls. Each row tells the network which arm it pulled last, and whether that paid.</source>
<translation>확률을 모르는 슬롯머신 다섯 대를 열 번 당깁니다. 각 행은 직전에 어느 레버를 당겼고 보상이 나왔는지를 알려 줍니다.</translation>
</message>
<message>
<source>Five slot machines, ten pulls. The forward pass is one episode with the weights fixed: each row is told whether the last pull paid (4✓) or not (4✗). The backward pass is the outer update, by policy gradient. Plots compares its reward with random and optimal play.</source>
<translation>슬롯머신 다섯 대를 열 번 당깁니다. 순전파는 가중치를 고정한 에피소드 하나이고, 각 행은 직전에 보상이 나왔는지(4✓) 아닌지(4✗)를 입력받습니다. 역전파는 정책 그레디언트로 하는 바깥쪽 갱신입니다. ‘그래프’에서 무작위 전략, 최적 전략과 보상을 비교합니다.</translation>
</message>
<message>
<source>Float32</source>
<translation type="unfinished" />
</message>
<message>
<source>Float64</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold or unfold the loop</source>
<translation type="unfinished" />
</message>
<message>
<source>Folder with model.safetensors</source>
<translation type="unfinished" />
</message>
<message>
<source>Folder…</source>
<translation type="unfinished" />
</message>
<message>
<source>Follow</source>
<translation type="unfinished" />
</message>
<message>
<source>Follow the cursor</source>
<translation type="unfinished" />
</message>
<message>
<source>Follow the last loss alone. It reaches every earlier state: {{gradient h t=3}}, then {{gradient h t=2}}, then {{gradient h t=1}}.</source>
<translation>마지막 손실만 따라가 봅시다. 그레디언트는 앞선 모든 상태에 닿습니다. 차례로 {{gradient h t=3}}, {{gradient h t=2}}, {{gradient h t=1}}입니다.</translation>
</message>
<message>
<source>Follow the next token</source>
<translation type="unfinished" />
</message>
<message>
<source>Follow the previous token</source>
<translation type="unfinished" />
</message>
<message>
<source>For a weight of the first layer, the chain rule gives {{gradient W1[1, 1]}}. Backpropagation had already worked out all but its last factor.</source>
<translation>첫 층의 가중치에 연쇄 법칙을 쓰면 {{gradient W1[1, 1]}}입니다. 마지막 인수만 빼고는 역전파가 이미 계산해 둔 것입니다.</translation>
</message>
<message>
<source>For each gate: textbooks have one, PyTorch has two</source>
<translation type="unfinished" />
</message>
<message>
<source>For the model's own tokens. 0 picks the likeliest</source>
<translation type="unfinished" />
</message>
<message>
<source>For the second word, the weight moves to the second shape. Nobody told it where to look: it learned that from the captions.</source>
<translation>둘째 단어에서는 가중치가 둘째 도형으로 옮겨 갑니다. 어디를 보라고 알려 준 적은 없습니다. 캡션만으로 배운 것입니다.</translation>
</message>
<message>
<source>Forecast</source>
<translation type="unfinished" />
</message>
<message>
<source>Forecasting a series</source>
<translation>시계열 예측</translation>
</message>
<message>
<source>Forget bias</source>
<translation type="unfinished" />
</message>
<message>
<source>Form</source>
<translation type="unfinished" />
</message>
<message>
<source>Format</source>
<translation type="unfinished" />
</message>
<message>
<source>Formula</source>
<translation type="unfinished" />
</message>
<message>
<source>Forward</source>
<translation type="unfinished" />
</message>
<message>
<source>Forward one block</source>
<translation type="unfinished" />
</message>
<message>
<source>Four optimisers in a ravine</source>
<translation>협곡의 네 옵티마이저</translation>
</message>
<message>
<source>Four runs can be compared, so {name} has left the comparison. It is still in the list of runs.</source>
<translation type="unfinished" />
</message>
<message>
<source>Freeze</source>
<translation type="unfinished" />
</message>
<message>
<source>Freeze or unfreeze</source>
<translation type="unfinished" />
</message>
<message>
<source>From</source>
<translation type="unfinished" />
</message>
<message>
<source>From here on, each click is one operation.</source>
<translation>여기서부터는 한 번 누를 때마다 연산 하나가 진행됩니다.</translation>
</message>
<message>
<source>Full batch</source>
<translation>전체 배치</translation>
</message>
<message>
<source>Full batch, SGD and mini-batches</source>
<translation>전체 배치, SGD, 미니배치</translation>
</message>
<message>
<source>Full screen</source>
<translation type="unfinished" />
</message>
<message>
<source>Full speed</source>
<translation type="unfinished" />
</message>
<message>
<source>GELU</source>
<translation type="unfinished" />
</message>
<message>
<source>GELU is a smooth ReLU. Φ rises from 0 to 1, and is computed as ½ + ½ tanh(0.798 (x + 0.0447 x³)).</source>
<translation type="unfinished" />
</message>
<message>
<source>GPT-2 needs {name}, which is not installed. Run: pip install "tickgrad[gpt2]"</source>
<translation type="unfinished" />
</message>
<message>
<source>GRU</source>
<translation>GRU</translation>
</message>
<message>
<source>GRU: a weighted mean of old and new</source>
<translation>GRU: 옛것과 새것의 가중 평균</translation>
</message>
<message>
<source>Gate</source>
<translation type="unfinished" />
</message>
<message>
<source>Gates and states over time</source>
<translation type="unfinished" />
</message>
<message>
<source>Gates over time</source>
<translation type="unfinished" />
</message>
<message>
<source>Generate</source>
<translation type="unfinished" />
</message>
<message>
<source>Generate a sound first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Generate sound</source>
<translation type="unfinished" />
</message>
<message>
<source>Generated sound</source>
<translation type="unfinished" />
</message>
<message>
<source>Give the class half a minute. The usual slip is to forget the bias.</source>
<translation>30초쯤 시간을 주세요. 편향을 빠뜨리는 실수가 흔합니다.</translation>
</message>
<message>
<source>Given</source>
<translation type="unfinished" />
</message>
<message>
<source>Given (a semicolon ends a row)</source>
<translation type="unfinished" />
</message>
<message>
<source>Go to a stop of the lesson first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Go to step</source>
<translation type="unfinished" />
</message>
<message>
<source>Go to step…</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient above</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient below</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient by step</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient descent</source>
<translation>경사 하강법</translation>
</message>
<message>
<source>Gradient descent takes a step downhill, and looks again: $w \leftarrow w - \eta \, \partial L / \partial w$.</source>
<translation>경사 하강법은 한 걸음 내려간 뒤 다시 기울기를 봅니다: $w \leftarrow w - \eta \, \partial L / \partial w$</translation>
</message>
<message>
<source>Gradient from the loss at t = {time} only</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient size (RMS)</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient size by distance</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient sizes</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient through time</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradients flow back in magenta. Click a weight to see its chain rule, and drag it to change it: everything recomputes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Had it missed a cross, it would have added the picture instead.</source>
<translation>십자를 놓쳤다면 반대로 그 그림을 더했을 것입니다.</translation>
</message>
<message>
<source>Hard attention is usually trained by sampling, with a policy gradient.</source>
<translation>하드 어텐션은 보통 샘플링과 정책 그레디언트로 학습합니다.</translation>
</message>
<message>
<source>Hard attention takes the best region only. With the trained weights that works well: {{held-out exact}} of held-out captions are right.</source>
<translation>하드 어텐션은 점수가 가장 높은 영역만 씁니다. 학습된 가중치로는 잘 통해서, 검증 캡션을 맞힌 비율이 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>Hard: best only</source>
<translation type="unfinished" />
</message>
<message>
<source>Hard: best score</source>
<translation type="unfinished" />
</message>
<message>
<source>He</source>
<translation type="unfinished" />
</message>
<message>
<source>Header</source>
<translation type="unfinished" />
</message>
<message>
<source>Heads</source>
<translation type="unfinished" />
</message>
<message>
<source>Hebb's rule</source>
<translation type="unfinished" />
</message>
<message>
<source>Height</source>
<translation type="unfinished" />
</message>
<message>
<source>Held out</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-Out</source>
<translation type="unfinished" />
</message>
<message>
<source>Here is a bug that many first programs have. The forward pass is fine, and the loss is {{loss}}.</source>
<translation>처음 짠 프로그램에 흔한 버그를 봅시다. 순전파에는 문제가 없고, 손실은 {{loss}}입니다.</translation>
</message>
<message>
<source>Hidden units</source>
<translation type="unfinished" />
</message>
<message>
<source>Hide later tokens from earlier ones</source>
<translation type="unfinished" />
</message>
<message>
<source>Hide the result until a click</source>
<translation type="unfinished" />
</message>
<message>
<source>High-contrast theme</source>
<translation type="unfinished" />
</message>
<message>
<source>History of the selected weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold 0</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold 1</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold at 0 (shut)</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold at 1 (open)</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold at all time steps</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold it at 0, and the state is replaced at every step, as in a plain RNN. The gradient fades from {{length gradient h t=6}} to {{length gradient h t=1}}.</source>
<translation>0으로 고정하면 기본 RNN처럼 상태가 시점마다 통째로 바뀝니다. 그레디언트는 {{length gradient h t=6}}에서 {{length gradient h t=1}}까지 줄어듭니다.</translation>
</message>
<message>
<source>Hold the context at zero, and the decoder is blind. It still writes a caption, but only {{held-out exact}} are right.</source>
<translation>문맥을 0으로 고정하면 디코더는 그림을 보지 못합니다. 그래도 캡션은 쓰지만, 맞히는 비율은 겨우 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>Hold the forget gate shut instead, and that path is gone. The gradient falls from {{length gradient c t=6}} to {{length gradient c t=1}} in five steps.</source>
<translation>반대로 망각 게이트를 닫아 두면 그 길이 끊깁니다. 그레디언트는 다섯 시점 만에 {{length gradient c t=6}}에서 {{length gradient c t=1}}까지 줄어듭니다.</translation>
</message>
<message>
<source>Hopfield</source>
<translation type="unfinished" />
</message>
<message>
<source>Hover a number</source>
<translation type="unfinished" />
</message>
<message>
<source>Hover over any edge to read it.</source>
<translation type="unfinished" />
</message>
<message>
<source>How a change to its first input fades</source>
<translation type="unfinished" />
</message>
<message>
<source>How far points stray</source>
<translation type="unfinished" />
</message>
<message>
<source>How often each unit is updated</source>
<translation type="unfinished" />
</message>
<message>
<source>How scores become weights. The last two are the forms of hard attention</source>
<translation type="unfinished" />
</message>
<message>
<source>How steps' losses combine</source>
<translation type="unfinished" />
</message>
<message>
<source>Hub name or folder</source>
<translation type="unfinished" />
</message>
<message>
<source>Import data</source>
<translation type="unfinished" />
</message>
<message>
<source>Import data…</source>
<translation type="unfinished" />
</message>
<message>
<source>Import your own…</source>
<translation type="unfinished" />
</message>
<message>
<source>Import {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Imported data needs its inputs and targets.</source>
<translation type="unfinished" />
</message>
<message>
<source>In PyTorch this is h.detach().</source>
<translation>PyTorch에서는 h.detach()가 이 일을 합니다.</translation>
</message>
<message>
<source>In hertz</source>
<translation type="unfinished" />
</message>
<message>
<source>In pixels</source>
<translation type="unfinished" />
</message>
<message>
<source>In practice, the learning rate is lowered towards the end.</source>
<translation>실제로는 학습 후반에 학습률을 낮춥니다.</translation>
</message>
<message>
<source>In the encoder, every letter looks at every other. Each head has its own queries, keys and values, so it can look for something different.</source>
<translation>인코더에서는 모든 글자가 서로를 봅니다. 헤드마다 쿼리, 키, 밸류가 따로 있어 서로 다른 것을 찾을 수 있습니다.</translation>
</message>
<message>
<source>In the plain RNN, a gradient of length {{length gradient h t=50}} has shrunk to {{length gradient h t=1}} at the first step. It cannot tell what to remember.</source>
<translation>기본 RNN에서는 그레디언트의 크기가 {{length gradient h t=50}}에서 첫 시점의 {{length gradient h t=1}}까지 줄어듭니다. 무엇을 기억해야 할지 알 길이 없습니다.</translation>
</message>
<message>
<source>In the second step the cell keeps {{keep t=2}} and writes {{write t=2}}. What is the new cell state? $c_2 = {{c t=2}}$</source>
<translation>둘째 시점에서 셀은 {{keep t=2}}만큼 남기고 {{write t=2}}만큼 새로 씁니다. 새 셀 상태는? $c_2 = {{c t=2}}$</translation>
</message>
<message>
<source>In training the decoder is given the whole answer, shifted by one. A mask hides later letters, so all positions learn in parallel.</source>
<translation>학습할 때는 디코더에 정답 전체를 한 칸 밀어서 줍니다. 마스크가 뒤의 글자를 가리므로 모든 위치가 병렬로 학습합니다.</translation>
</message>
<message>
<source>In training there is one loss, at the end, and its gradient runs back through every word. It gets {{held-out accuracy}} of held-out reviews right.</source>
<translation>학습할 때 손실은 끝에 하나뿐이고, 그 그레디언트가 모든 단어를 거슬러 갑니다. 검증 정확도는 {{held-out accuracy}}입니다.</translation>
</message>
<message>
<source>In translation, the same picture shows which word translates which.</source>
<translation>번역에서는 같은 그림이 어느 단어가 어느 단어로 옮겨졌는지를 보여 줍니다.</translation>
</message>
<message>
<source>In use there is no answer to give it. The decoder runs once for each letter, on what it has written so far. From “faced”: {{answer}}</source>
<translation>실제로 쓸 때는 넣어 줄 정답이 없습니다. 디코더는 지금까지 쓴 것을 입력으로 글자마다 한 번씩 실행됩니다. “faced”를 주면: {{answer}}</translation>
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) could be thousands or a fraction. Choose the decimal mark.</source>
<translation type="unfinished" />
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) could have the day or the month first. Choose the order of dates.</source>
<translation type="unfinished" />
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) could have the day or the month first. It was read as {date}, which keeps the rows in order.</source>
<translation type="unfinished" />
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) was read as thousands. If it is a fraction, set the decimal mark to comma.</source>
<translation type="unfinished" />
</message>
<message>
<source>Initialiser</source>
<translation type="unfinished" />
</message>
<message>
<source>Input</source>
<translation type="unfinished" />
</message>
<message>
<source>Inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>Inputs are weighed and added up. If the sum reaches the threshold, the neuron fires. Here it should not have, so its weights change.</source>
<translation>입력에 가중치를 곱해 더합니다. 합이 임계치에 이르면 뉴런이 발화합니다. 여기서는 발화하면 안 되었으므로 가중치가 바뀝니다.</translation>
</message>
<message>
<source>Inputs on very different scales make such ravines.</source>
<translation>입력들의 크기가 서로 많이 다르면 이런 협곡이 생깁니다.</translation>
</message>
<message>
<source>Insert the selected number</source>
<translation type="unfinished" />
</message>
<message>
<source>Instructions</source>
<translation type="unfinished" />
</message>
<message>
<source>Is the review good?</source>
<translation>이 리뷰는 호평일까?</translation>
</message>
<message>
<source>Is this “bank” a place or a firm? Reading from the left, we cannot tell yet: the clue comes later.</source>
<translation>이 “bank”는 강둑일까요, 은행일까요? 왼쪽부터 읽어서는 아직 모릅니다. 단서가 뒤에 나오기 때문입니다.</translation>
</message>
<message>
<source>It cannot be read as a workbook: {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>It cannot be read as “{form}”, only as: {forms}.</source>
<translation type="unfinished" />
</message>
<message>
<source>It cannot be read: {cause}.</source>
<translation type="unfinished" />
</message>
<message>
<source>It copies that example's label, and is right in {{held-out accuracy}} of unseen episodes. No weight changed: the learning is in the forward pass.</source>
<translation>그 예시의 레이블을 가져옵니다. 처음 보는 에피소드에서 정확도는 {{held-out accuracy}}입니다. 가중치는 그대로이고, 배움은 순전파 안에서 일어납니다.</translation>
</message>
<message>
<source>It fired for a square. The rule subtracts some of that very picture from the weights.</source>
<translation>사각형을 보고 발화했습니다. 규칙에 따라 바로 그 그림을 가중치에서 조금 뺍니다.</translation>
</message>
<message>
<source>It has more than the limit of {limit:,} pixels.</source>
<translation type="unfinished" />
</message>
<message>
<source>It has {rows:,} rows of {columns:,} cells. The limits are {most_rows:,} rows, {most_columns:,} columns and {most_cells:,} cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>It holds no sound, or samples that are not finite numbers.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is larger than the limit of {limit} MB.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not a picture, or it is damaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not a sound file, or it is damaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not text in an encoding called “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not text, or its encoding is unclear. Choose the encoding.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is the output minus the target. Ask for the sign first: should this output go up or down?</source>
<translation>출력에서 목푯값을 뺀 값입니다. 부호부터 물어보세요. 이 출력은 올라가야 할까요, 내려가야 할까요?</translation>
</message>
<message>
<source>It is unclear whether this belongs to the denominator. Add brackets, or a *.</source>
<translation type="unfinished" />
</message>
<message>
<source>It learned to remember inside the windows, and the same weights work across them. A delay longer than the window is much harder.</source>
<translation>구간 안에서 기억하는 법을 배웠고, 같은 가중치가 구간을 넘어서도 통합니다. 지연이 구간보다 길면 훨씬 어렵습니다.</translation>
</message>
<message>
<source>It should have stayed silent. The error is the target minus the output: {{error}}.</source>
<translation>발화하지 말았어야 합니다. 오차는 목푯값에서 출력을 뺀 {{error}}입니다.</translation>
</message>
<message>
<source>It shrinks at each step back. Remember this for the vanishing gradient.</source>
<translation>한 시점 거슬러 갈 때마다 작아집니다. 그레디언트 소실을 다룰 때 다시 나옵니다.</translation>
</message>
<message>
<source>It still learns. The first output, {{y t=1}} for a target of {{target t=1}}, recalls an input from before the cut.</source>
<translation>그래도 학습은 됩니다. 목푯값이 {{target t=1}}일 때 첫 출력은 {{y t=1}}입니다. 절단선 이전의 입력을 기억해 낸 것입니다.</translation>
</message>
<message>
<source>It stops at the end mark: {{answer}}. Of held-out inputs, {{held-out exact}} come out exactly right.</source>
<translation>끝 표시에서 멈춥니다: {{answer}}. 검증 입력을 정확히 맞힌 비율은 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>It trains on short windows from the earlier part. Watch the output close in on the target.</source>
<translation>앞부분에서 잘라 낸 짧은 구간들로 학습합니다. 출력이 목푯값에 다가가는 것을 보세요.</translation>
</message>
<message>
<source>It was read as {encoding}. If letters look wrong, choose the encoding.</source>
<translation type="unfinished" />
</message>
<message>
<source>It was resampled from {before:,} to {after:,} samples a second.</source>
<translation type="unfinished" />
</message>
<message>
<source>It was shrunk from {before} to {after} pixels.</source>
<translation type="unfinished" />
</message>
<message>
<source>It was trained on at most four letters. Give it “decade”, and it writes {{answer}}. One fixed vector is a narrow bridge.</source>
<translation>학습한 길이는 네 글자까지입니다. “decade”를 주면 답은 {{answer}}입니다. 크기가 고정된 벡터 하나는 좁은 다리입니다.</translation>
</message>
<message>
<source>Its gates have learned to hold the state. Now the gradient arrives at the first step with a length of {{length gradient h t=1}}.</source>
<translation>게이트가 상태를 붙들어 두는 법을 배웠습니다. 이제 첫 시점에 닿는 그레디언트의 크기는 {{length gradient h t=1}}입니다.</translation>
</message>
<message>
<source>Its hidden units</source>
<translation type="unfinished" />
</message>
<message>
<source>Its last state is the context. The decoder starts from it, and reads it again at every step.</source>
<translation>인코더의 마지막 상태가 문맥입니다. 디코더는 여기서 출발하고, 시점마다 이것을 다시 읽습니다.</translation>
</message>
<message>
<source>Its name. Auto takes the largest</source>
<translation type="unfinished" />
</message>
<message>
<source>Its {count} channels were mixed into one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Keep going, and the boundary begins to curl.</source>
<translation>계속하면 경계가 말려 들어가기 시작합니다.</translation>
</message>
<message>
<source>Keep the open scene's model</source>
<translation type="unfinished" />
</message>
<message>
<source>Keras files need h5py, which is not installed. Run: pip install h5py</source>
<translation type="unfinished" />
</message>
<message>
<source>Keras needs samples to train on. Export this scene for PyTorch instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>Keras weights fit an MLP, or an RNN, LSTM or GRU without attention.</source>
<translation type="unfinished" />
</message>
<message>
<source>Kernel size</source>
<translation type="unfinished" />
</message>
<message>
<source>Keys and mouse</source>
<translation type="unfinished" />
</message>
<message>
<source>Kind</source>
<translation type="unfinished" />
</message>
<message>
<source>Known: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>L1 penalty</source>
<translation type="unfinished" />
</message>
<message>
<source>L1 pulls every weight towards 0 with the same force, so weak ones end there.</source>
<translation type="unfinished" />
</message>
<message>
<source>L2 penalty</source>
<translation type="unfinished" />
</message>
<message>
<source>L2 pulls each weight towards 0 in proportion to its size.</source>
<translation type="unfinished" />
</message>
<message>
<source>LSTM</source>
<translation>LSTM</translation>
</message>
<message>
<source>LSTM: the cell state carries the gradient</source>
<translation>LSTM: 그레디언트를 나르는 셀 상태</translation>
</message>
<message>
<source>Large language models have this design, with billions of weights.</source>
<translation>대규모 언어 모델도 같은 구조이며, 가중치가 수십억 개 이상입니다.</translation>
</message>
<message>
<source>Large scores make softmax nearly all or nothing. Dividing them by $\sqrt{d}$ softens it: the first weight rises to {{A[1, 1]}}.</source>
<translation>점수가 크면 소프트맥스가 한쪽으로 쏠립니다. $\sqrt{d}$로 나누면 부드러워져, 첫 가중치가 {{A[1, 1]}}까지 오릅니다.</translation>
</message>
<message>
<source>Large weights also drive tanh to its limits of ±1. The state now flips about, and the least change to an input alters all that follows.</source>
<translation>가중치가 크면 tanh도 한계인 ±1까지 포화합니다. 상태가 이리저리 뒤집히고, 입력이 조금만 달라져도 그 뒤가 모두 달라집니다.</translation>
</message>
<message>
<source>Last tick</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer norm</source>
<translation type="unfinished" />
</message>
<message>
<source>Layers</source>
<translation type="unfinished" />
</message>
<message>
<source>Learned</source>
<translation type="unfinished" />
</message>
<message>
<source>Learning rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave the lesson</source>
<translation type="unfinished" />
</message>
<message>
<source>Length</source>
<translation type="unfinished" />
</message>
<message>
<source>Length is one problem and the fixed size another. Attention will let the decoder look back at the input.</source>
<translation>낯선 길이도 문제이고, 고정된 크기도 문제입니다. 어텐션을 쓰면 디코더가 입력을 되돌아볼 수 있습니다.</translation>
</message>
<message>
<source>Lesson</source>
<translation type="unfinished" />
</message>
<message>
<source>Lesson panel</source>
<translation type="unfinished" />
</message>
<message>
<source>Let go to add {by}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Let someone try it with the pen.</source>
<translation>한 사람에게 펜으로 직접 그어 보게 하세요.</translation>
</message>
<message>
<source>Let the class suggest a review, and type it in.</source>
<translation>학생들에게 리뷰를 받아 입력해 보세요.</translation>
</message>
<message>
<source>Lets the decoder look back at every encoder step</source>
<translation type="unfinished" />
</message>
<message>
<source>Light theme</source>
<translation type="unfinished" />
</message>
<message>
<source>Light what it came from</source>
<translation type="unfinished" />
</message>
<message>
<source>Like the hands of a clock: the fast ones tell neighbours apart, and the slow ones distant places.</source>
<translation>시곗바늘과 같습니다. 빠른 바늘은 이웃한 자리를, 느린 바늘은 먼 자리를 구별합니다.</translation>
</message>
<message>
<source>Line {line} has {names} names, but the rows have {cells} cells. If numbers hold commas, save the file with semicolons or quotation marks. If not, say whether it has a header.</source>
<translation type="unfinished" />
</message>
<message>
<source>Line {line} opens a quotation mark that is not closed, or has a cell that is too long.</source>
<translation type="unfinished" />
</message>
<message>
<source>Line {line}, column {column}: {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>Linear</source>
<translation>선형</translation>
</message>
<message>
<source>Linear layers add up to one line. Step units pass no gradient back. Sigmoid units learn. Press Train.</source>
<translation>선형 층은 아무리 쌓아도 직선 하나입니다. 계단 유닛은 그레디언트를 돌려보내지 못합니다. 시그모이드 유닛은 학습합니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Linear layers collapse into one: $W_2(W_1 x) = (W_2 W_1)x$. However many you stack, the boundary stays a straight line.</source>
<translation>선형 층은 하나로 합쳐집니다: $W_2(W_1 x) = (W_2 W_1)x$. 아무리 쌓아도 경계는 직선입니다.</translation>
</message>
<message>
<source>List of words</source>
<translation type="unfinished" />
</message>
<message>
<source>Load weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Load weights…</source>
<translation type="unfinished" />
</message>
<message>
<source>Local minima</source>
<translation>극소점</translation>
</message>
<message>
<source>Logic gate</source>
<translation type="unfinished" />
</message>
<message>
<source>Long inputs do not fit into one context vector, so the decoder looks back at every encoder step. Press Train and watch the alignment form. Compare has the same network without attention.</source>
<translation>긴 입력은 문맥 벡터 하나에 다 담기지 않으므로, 디코더가 인코더의 모든 시점을 되돌아봅니다. ‘학습’을 누르고 정렬이 생기는 것을 보세요. ‘비교’에는 어텐션이 없는 같은 신경망이 있습니다.</translation>
</message>
<message>
<source>Long plateaus are common. A flat curve does not prove that learning is over.</source>
<translation>긴 정체 구간은 흔합니다. 곡선이 평평하다고 학습이 끝난 것은 아닙니다.</translation>
</message>
<message>
<source>Longest</source>
<translation type="unfinished" />
</message>
<message>
<source>Look</source>
<translation type="unfinished" />
</message>
<message>
<source>Looking ahead would be cheating, so a causal mask sets the scores of later words to $-\infty$.</source>
<translation>뒤를 미리 보는 것은 반칙이므로, 인과 마스크가 뒤쪽 단어의 점수를 $-\infty$로 만듭니다.</translation>
</message>
<message>
<source>Loss</source>
<translation type="unfinished" />
</message>
<message>
<source>Loss at each training step</source>
<translation type="unfinished" />
</message>
<message>
<source>Loss below</source>
<translation type="unfinished" />
</message>
<message>
<source>Loss from {low} to {high}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lower by 0.1</source>
<translation type="unfinished" />
</message>
<message>
<source>MLP</source>
<translation type="unfinished" />
</message>
<message>
<source>MPS</source>
<translation type="unfinished" />
</message>
<message>
<source>MSE</source>
<translation type="unfinished" />
</message>
<message>
<source>Make $W_{hh}$ seven times larger, and the gradient explodes instead: from {{length gradient h t=40}} to {{length gradient h t=1}}.</source>
<translation>$W_{hh}$를 일곱 배로 키우면 이번에는 그레디언트가 폭발합니다. {{length gradient h t=40}}에서 {{length gradient h t=1}}까지 커집니다.</translation>
</message>
<message>
<source>Make a blank</source>
<translation type="unfinished" />
</message>
<message>
<source>Make the selection a blank</source>
<translation type="unfinished" />
</message>
<message>
<source>Many books call this number delta.</source>
<translation>많은 책에서 이 값을 델타라고 부릅니다.</translation>
</message>
<message>
<source>Many books join $h$ and $x$ into one vector, and the two matrices into one. The sums are the same.</source>
<translation>많은 책에서는 $h$와 $x$를 벡터 하나로 잇고, 두 행렬도 하나로 합칩니다. 계산은 똑같습니다.</translation>
</message>
<message>
<source>Many to many</source>
<translation type="unfinished" />
</message>
<message>
<source>Many to one</source>
<translation type="unfinished" />
</message>
<message>
<source>Many will vote for the largest.</source>
<translation>가장 큰 학습률을 고르는 학생이 많을 것입니다.</translation>
</message>
<message>
<source>Many words go in, and one answer comes out. Each word becomes a vector, and changes the state.</source>
<translation>여러 단어가 들어가고 답 하나가 나옵니다. 단어는 저마다 벡터가 되어 상태를 바꿉니다.</translation>
</message>
<message>
<source>Mark a folder…</source>
<translation type="unfinished" />
</message>
<message>
<source>Masked self-attention</source>
<translation>마스크드 셀프 어텐션</translation>
</message>
<message>
<source>Mean</source>
<translation type="unfinished" />
</message>
<message>
<source>Memory and recurrence</source>
<translation>기억과 순환</translation>
</message>
<message>
<source>Missed crosses are added, and squares that fired are subtracted. What will the weights come to look like?</source>
<translation>놓친 십자는 더하고, 잘못 발화한 사각형은 뺍니다. 가중치는 어떤 모습이 될까요?</translation>
</message>
<message>
<source>Missing cells in “{name}”: {count:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Model</source>
<translation type="unfinished" />
</message>
<message>
<source>Momentum</source>
<translation>모멘텀</translation>
</message>
<message>
<source>Momentum steps along a running sum of gradients, $u \leftarrow \mu u + g$. Pushes to and fro cancel out, and a steady push builds up.</source>
<translation>모멘텀은 그레디언트를 누적한 방향으로 갑니다: $u \leftarrow \mu u + g$. 오락가락하는 힘은 상쇄되고, 꾸준한 힘은 쌓입니다.</translation>
</message>
<message>
<source>Month first</source>
<translation type="unfinished" />
</message>
<message>
<source>Moons</source>
<translation type="unfinished" />
</message>
<message>
<source>More of one is less of the other, so the sign flips.</source>
<translation type="unfinished" />
</message>
<message>
<source>More training</source>
<translation type="unfinished" />
</message>
<message>
<source>More training cannot help the one-way network. The information is not there.</source>
<translation>단방향 신경망은 더 학습해도 소용없습니다. 필요한 정보가 아예 없습니다.</translation>
</message>
<message>
<source>Mouse</source>
<translation type="unfinished" />
</message>
<message>
<source>Move down</source>
<translation type="unfinished" />
</message>
<message>
<source>Move left</source>
<translation type="unfinished" />
</message>
<message>
<source>Move right</source>
<translation type="unfinished" />
</message>
<message>
<source>Move this stop earlier</source>
<translation type="unfinished" />
</message>
<message>
<source>Move this stop later</source>
<translation type="unfinished" />
</message>
<message>
<source>Move up</source>
<translation type="unfinished" />
</message>
<message>
<source>Multiply each input by its weight, add them up, and add the bias. What is the sum? $z = {{z}}$</source>
<translation>입력마다 가중치를 곱해 모두 더하고, 편향까지 더합니다. 합은 얼마일까요? $z = {{z}}$</translation>
</message>
<message>
<source>Multiply the best value by its score, and a gradient returns, but only to the winner of each row.</source>
<translation>고른 밸류에 그 점수를 곱하면 그레디언트가 되살아납니다. 다만 각 행에서 뽑힌 점수에만 갑니다.</translation>
</message>
<message>
<source>NAND</source>
<translation type="unfinished" />
</message>
<message>
<source>NOR</source>
<translation type="unfinished" />
</message>
<message>
<source>NOR must fire for the input (0, 0). Without a bias that input sums to 0 whatever the weights are. Press Train.</source>
<translation>NOR는 입력 (0, 0)에서 발화해야 합니다. 편향이 없으면 가중치가 무엇이든 이 입력의 합은 0입니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>NOR must fire when both inputs are 0, and only then. Two perceptrons try to learn it, one with a bias and one without.</source>
<translation>NOR는 두 입력이 모두 0일 때만 발화해야 합니다. 편향이 있는 퍼셉트론과 없는 퍼셉트론이 이것을 배워 봅니다.</translation>
</message>
<message>
<source>Name: {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Network</source>
<translation type="unfinished" />
</message>
<message>
<source>Neurons and backpropagation</source>
<translation>뉴런과 역전파</translation>
</message>
<message>
<source>Never</source>
<translation type="unfinished" />
</message>
<message>
<source>New</source>
<translation type="unfinished" />
</message>
<message>
<source>New inputs start at 0</source>
<translation type="unfinished" />
</message>
<message>
<source>New scene</source>
<translation type="unfinished" />
</message>
<message>
<source>New targets start at 0</source>
<translation type="unfinished" />
</message>
<message>
<source>New value</source>
<translation type="unfinished" />
</message>
<message>
<source>New…</source>
<translation type="unfinished" />
</message>
<message>
<source>Next character</source>
<translation type="unfinished" />
</message>
<message>
<source>Next run</source>
<translation type="unfinished" />
</message>
<message>
<source>Next sample of the batch</source>
<translation type="unfinished" />
</message>
<message>
<source>Next scene</source>
<translation type="unfinished" />
</message>
<message>
<source>Next side chart</source>
<translation type="unfinished" />
</message>
<message>
<source>Next stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Next stop or tick</source>
<translation type="unfinished" />
</message>
<message>
<source>Next tensor</source>
<translation type="unfinished" />
</message>
<message>
<source>Next training step</source>
<translation type="unfinished" />
</message>
<message>
<source>Next word</source>
<translation type="unfinished" />
</message>
<message>
<source>Next ›</source>
<translation type="unfinished" />
</message>
<message>
<source>No</source>
<translation type="unfinished" />
</message>
<message>
<source>No attention</source>
<translation>어텐션 없음</translation>
</message>
<message>
<source>No column can be the target: each is constant, empty or of another kind.</source>
<translation type="unfinished" />
</message>
<message>
<source>No data</source>
<translation type="unfinished" />
</message>
<message>
<source>No line reads x, the cell's input.</source>
<translation type="unfinished" />
</message>
<message>
<source>No positions</source>
<translation>위치 없음</translation>
</message>
<message>
<source>No recent files</source>
<translation type="unfinished" />
</message>
<message>
<source>No single line separates XOR. Each hidden unit draws a line of its own, and the output combines them.</source>
<translation>직선 하나로는 XOR를 가를 수 없습니다. 은닉 유닛이 저마다 직선을 긋고, 출력이 그것들을 조합합니다.</translation>
</message>
<message>
<source>No straight line separates these points, and a neuron is one line. It can never be right on all.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody designed this head. It arose from predicting the next word.</source>
<translation>이 헤드를 설계한 사람은 없습니다. 다음 단어를 예측하다 보니 생겨났습니다.</translation>
</message>
<message>
<source>Nobody tells it the right arm. Policy gradient makes a pull likelier if more reward than usual followed it. After the second pull, that was {{target[2, 2]}} more.</source>
<translation>정답 레버는 아무도 알려 주지 않습니다. 정책 그레디언트는 평소보다 보상이 많이 뒤따른 선택의 확률을 높입니다. 둘째 선택 뒤에는 {{target[2, 2]}}만큼 많았습니다.</translation>
</message>
<message>
<source>Noise</source>
<translation type="unfinished" />
</message>
<message>
<source>Noise helps often, but not always. Try another seed.</source>
<translation>잡음은 자주 도움이 되지만 늘 그렇지는 않습니다. 시드를 바꿔 보세요.</translation>
</message>
<message>
<source>None</source>
<translation type="unfinished" />
</message>
<message>
<source>Not clipped</source>
<translation>클리핑 안 함</translation>
</message>
<message>
<source>Notes</source>
<translation type="unfinished" />
</message>
<message>
<source>Notes, which only you see</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing flows back there either: that score's gradient is {{gradient S[3, 4]}}. So all positions can train at once, and none sees its answer.</source>
<translation>거꾸로 흐르는 것도 없습니다. 그 점수의 그레디언트는 {{gradient S[3, 4]}}입니다. 그래서 정답을 엿보지 않고도 모든 위치를 한꺼번에 학습할 수 있습니다.</translation>
</message>
<message>
<source>Nothing is held.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing reaches this far: it is 0 at every step.</source>
<translation type="unfinished" />
</message>
<message>
<source>Now all three race. The LSTM takes longer than the GRU here, but it too leaves the plateau. The plain RNN stays.</source>
<translation>이제 셋이 겨룹니다. 여기서 LSTM은 GRU보다 오래 걸리지만 결국 정체를 벗어납니다. 기본 RNN은 그대로입니다.</translation>
</message>
<message>
<source>Now backward. How fast does the loss rise with the first output? $\partial L / \partial a_1^{(2)} = {{gradient a2[1]}}$</source>
<translation>이제 거꾸로 갑니다. 첫 출력이 커질 때 손실은 얼마나 빨리 커질까요? $\partial L / \partial a_1^{(2)} = {{gradient a2[1]}}$</translation>
</message>
<message>
<source>Now it gets {{accuracy}} right. Each hidden unit still draws a straight line, but together they draw a bent one.</source>
<translation>이제 정확도는 {{accuracy}}입니다. 은닉 유닛은 여전히 직선을 긋지만, 모이면 휘어진 경계가 됩니다.</translation>
</message>
<message>
<source>Now the meaning is clear at the word itself. The price: no output is ready until the whole sentence has been read.</source>
<translation>이제 그 단어의 자리에서 뜻이 분명해집니다. 대신 문장을 끝까지 읽기 전에는 아무 출력도 낼 수 없습니다.</translation>
</message>
<message>
<source>NumPy</source>
<translation type="unfinished" />
</message>
<message>
<source>Number</source>
<translation type="unfinished" />
</message>
<message>
<source>Number {number:,} of {count:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>Numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>Numbers per token. 0 feeds tokens one-hot</source>
<translation type="unfinished" />
</message>
<message>
<source>OR</source>
<translation type="unfinished" />
</message>
<message>
<source>OR fires unless both inputs are 0. With weights near zero the perceptron never fires, so only {{accuracy}} of its answers are right.</source>
<translation>OR는 두 입력이 모두 0일 때만 빼고 발화합니다. 가중치가 0에 가까우면 전혀 발화하지 않으므로 정확도는 겨우 {{accuracy}}입니다.</translation>
</message>
<message>
<source>Of all heads together</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the attention block</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the feed-forward units</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the hidden layers</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the mean square. Auto is PyTorch's: 0.99 for RMSprop and 0.999 for Adam</source>
<translation type="unfinished" />
</message>
<message>
<source>Off</source>
<translation type="unfinished" />
</message>
<message>
<source>Off, attention's result is the output</source>
<translation type="unfinished" />
</message>
<message>
<source>Off, the hidden state is the output</source>
<translation type="unfinished" />
</message>
<message>
<source>Old</source>
<translation type="unfinished" />
</message>
<message>
<source>On an edge: the weight, and beneath it {what}.</source>
<translation type="unfinished" />
</message>
<message>
<source>On arrival</source>
<translation type="unfinished" />
</message>
<message>
<source>On held-out points, linear units get {{held-out accuracy run=1}} right, step units {{held-out accuracy run=2}} and sigmoid units {{held-out accuracy run=3}}.</source>
<translation>검증 정확도는 선형 유닛이 {{held-out accuracy run=1}}, 계단 유닛이 {{held-out accuracy run=2}}, 시그모이드 유닛이 {{held-out accuracy run=3}}입니다.</translation>
</message>
<message>
<source>On noisy pictures that it never trained on, it is right {{held-out accuracy}} of the time. Noise flips single pixels, but hardly moves the whole sum.</source>
<translation>학습에 쓰지 않은, 잡음 섞인 그림에서도 정확도는 {{held-out accuracy}}입니다. 잡음이 픽셀 몇 개를 뒤집어도 전체 합은 크게 달라지지 않습니다.</translation>
</message>
<message>
<source>On padding (m = 0) the old state passes on untouched, so padding changes no loss and no gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>On stage</source>
<translation type="unfinished" />
</message>
<message>
<source>On stage…</source>
<translation type="unfinished" />
</message>
<message>
<source>On the hub, {name} has no {file}.</source>
<translation type="unfinished" />
</message>
<message>
<source>One</source>
<translation type="unfinished" />
</message>
<message>
<source>One at a time</source>
<translation type="unfinished" />
</message>
<message>
<source>One class surrounds the other. Three networks differ only in their hidden units: linear, step or sigmoid. Which will learn it?</source>
<translation>한 클래스가 다른 클래스를 둘러싸고 있습니다. 세 신경망은 은닉 유닛만 선형, 계단, 시그모이드로 다릅니다. 어느 것이 배워 낼까요?</translation>
</message>
<message>
<source>One for each layer</source>
<translation type="unfinished" />
</message>
<message>
<source>One forward pass is one episode. With its weights fixed, it leaves an arm that did not pay, and stays with one that did, with a chance of {{Y[3, 2]}}.</source>
<translation>순전파 한 번이 에피소드 하나입니다. 가중치는 고정된 채로 보상이 없던 레버를 떠납니다. 보상이 나온 레버에 머물 확률은 {{Y[3, 2]}}입니다.</translation>
</message>
<message>
<source>One gate does the work of the LSTM's forget and input gates.</source>
<translation>게이트 하나가 LSTM의 망각 게이트와 입력 게이트 몫을 함께 합니다.</translation>
</message>
<message>
<source>One is divided by the other.</source>
<translation type="unfinished" />
</message>
<message>
<source>One is taken from the other, unit by unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>One matrix</source>
<translation type="unfinished" />
</message>
<message>
<source>One more input</source>
<translation type="unfinished" />
</message>
<message>
<source>One more weighted sum blends the heads.</source>
<translation type="unfinished" />
</message>
<message>
<source>One name on each line</source>
<translation type="unfinished" />
</message>
<message>
<source>One neuron</source>
<translation>뉴런 하나</translation>
</message>
<message>
<source>One neuron could not learn XOR. Here four hidden units each draw a line of their own, and the output combines them.</source>
<translation>뉴런 하나로는 XOR를 배울 수 없었습니다. 여기서는 은닉 유닛 네 개가 저마다 직선을 긋고, 출력이 그것들을 조합합니다.</translation>
</message>
<message>
<source>One neuron has a weight and a bias. Each height is its loss at that pair. Press Train to roll downhill, or click the contours to start elsewhere.</source>
<translation>뉴런 하나에 가중치와 편향이 하나씩 있습니다. 높이는 그 두 값에서의 손실입니다. ‘학습’을 눌러 굴러 내려가거나, 등고선을 클릭해 다른 곳에서 출발해 보세요.</translation>
</message>
<message>
<source>One neuron is one line, and no line separates XOR. Press Train: the line keeps moving, and never settles.</source>
<translation>뉴런 하나는 직선 하나인데, XOR를 가르는 직선은 없습니다. ‘학습’을 누르면 직선이 자리를 잡지 못하고 계속 움직입니다.</translation>
</message>
<message>
<source>One number is raised to the power of the other.</source>
<translation type="unfinished" />
</message>
<message>
<source>One picture goes in, and a sentence comes out. First the picture is packed into a context vector.</source>
<translation>그림 하나가 들어가고 문장이 나옵니다. 먼저 그림을 문맥 벡터에 압축합니다.</translation>
</message>
<message>
<source>One picture goes in, and words come out one at a time. Each step reads the word before it. Step to the end, then draw on the picture: the caption above the diagram follows.</source>
<translation>그림 하나가 들어가고 단어가 하나씩 나옵니다. 시점마다 직전 단어를 읽습니다. 끝까지 진행한 뒤 그림을 고쳐 그리면 위쪽의 캡션도 따라 바뀝니다.</translation>
</message>
<message>
<source>One recurrent unit, run for 30 steps, has a cliff in its error surface. At the start, the gradient's length is just {{gradient length}}.</source>
<translation>순환 유닛 하나를 30시점 돌리면 오차 곡면에 절벽이 생깁니다. 출발점에서 그레디언트의 크기는 {{gradient length}}에 불과합니다.</translation>
</message>
<message>
<source>One remedy is to try several starts. Another is noise, which comes next.</source>
<translation>여러 곳에서 출발해 보는 것이 한 가지 해법입니다. 또 하나는 다음에 볼 잡음입니다.</translation>
</message>
<message>
<source>One step does little. After {{step}} of them the outputs are {{a2}}, and the loss is {{loss}}.</source>
<translation>한 스텝으로는 별로 달라지지 않습니다. {{step}}스텝 뒤의 출력은 {{a2}}, 손실은 {{loss}}입니다.</translation>
</message>
<message>
<source>One time step, from x and the old h to the new h. Capitals are matrices</source>
<translation type="unfinished" />
</message>
<message>
<source>One to many</source>
<translation type="unfinished" />
</message>
<message>
<source>One unit, three weights, three time steps. Backpropagation through time is ordinary backpropagation on the unrolled network.</source>
<translation>유닛 하나, 가중치 셋, 시점 셋입니다. 시간펼침 역전파는 펼친 신경망에 보통의 역전파를 하는 것입니다.</translation>
</message>
<message>
<source>One update serves all three steps. At rate {{learning rate}}, with gradient {{gradient W_xh}}, what is the new weight? $W_{xh} = {{updated W_xh}}$</source>
<translation>갱신 한 번이 세 시점 모두에 적용됩니다. 학습률이 {{learning rate}}, 그레디언트가 {{gradient W_xh}}일 때 새 가중치는? $W_{xh} = {{updated W_xh}}$</translation>
</message>
<message>
<source>One way</source>
<translation>단방향</translation>
</message>
<message>
<source>Only a single name can stand before “=”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only a vector of this time step can be defined. Capitals are matrices.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only a weight whose input was on can change. The bias always does.</source>
<translation>입력이 켜져 있던 가중치만 바뀝니다. 편향은 틀릴 때마다 바뀝니다.</translation>
</message>
<message>
<source>Only finite numbers below 3e38 can be entered.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only finite numbers can be entered.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only its first {count:,} tokens ({share:.0%}) are used, to stay within memory.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only its first {seconds:.0f} seconds are used, to stay within memory.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only now do the weights move, against their gradients, at rate {{learning rate}}. What does the first output weight become? $w = {{updated W2[1, 1]}}$</source>
<translation>이제야 가중치가 그레디언트의 반대쪽으로 움직입니다. 학습률은 {{learning rate}}입니다. 첫 출력 가중치는? $w = {{updated W2[1, 1]}}$</translation>
</message>
<message>
<source>Only the inputs and the weights are known. Step forward to compute the rest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the last line may go without a name and “=”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the last state is read out, so it has to sum up the whole review. The verdict: {{answer}}.</source>
<translation>마지막 상태만 읽으므로, 거기에 리뷰 전체가 담겨야 합니다. 판정은 {{answer}}입니다.</translation>
</message>
<message>
<source>Only the variables are known. Step forward to compute the rest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the winning score was used, so it alone gets a gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only these two weights move, so this is the whole surface. Drag it to turn it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only this many of the likeliest can be drawn</source>
<translation type="unfinished" />
</message>
<message>
<source>Only this step's loss</source>
<translation type="unfinished" />
</message>
<message>
<source>Only weights and biases can be frozen.</source>
<translation type="unfinished" />
</message>
<message>
<source>Open GPT-2</source>
<translation type="unfinished" />
</message>
<message>
<source>Open GPT-2…</source>
<translation type="unfinished" />
</message>
<message>
<source>Open a scene or data</source>
<translation type="unfinished" />
</message>
<message>
<source>Open it</source>
<translation type="unfinished" />
</message>
<message>
<source>Open recent</source>
<translation type="unfinished" />
</message>
<message>
<source>Open…</source>
<translation type="unfinished" />
</message>
<message>
<source>Operation</source>
<translation type="unfinished" />
</message>
<message>
<source>Optimiser</source>
<translation type="unfinished" />
</message>
<message>
<source>Or, in %</source>
<translation type="unfinished" />
</message>
<message>
<source>Order</source>
<translation type="unfinished" />
</message>
<message>
<source>Orthogonal</source>
<translation type="unfinished" />
</message>
<message>
<source>Output</source>
<translation type="unfinished" />
</message>
<message>
<source>Output layer</source>
<translation type="unfinished" />
</message>
<message>
<source>Output {position} depends on {sampled} inputs. Click another.</source>
<translation type="unfinished" />
</message>
<message>
<source>Over time</source>
<translation type="unfinished" />
</message>
<message>
<source>Pace and stopping</source>
<translation type="unfinished" />
</message>
<message>
<source>Padding is not part of the answer, so its loss is multiplied by 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pairs</source>
<translation type="unfinished" />
</message>
<message>
<source>Pairs need one column as the input, and another as the target.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pairs of sentences</source>
<translation type="unfinished" />
</message>
<message>
<source>Pan down</source>
<translation type="unfinished" />
</message>
<message>
<source>Pan left</source>
<translation type="unfinished" />
</message>
<message>
<source>Pan right</source>
<translation type="unfinished" />
</message>
<message>
<source>Pan up</source>
<translation type="unfinished" />
</message>
<message>
<source>Pan, zoom</source>
<translation type="unfinished" />
</message>
<message>
<source>Paste</source>
<translation type="unfinished" />
</message>
<message>
<source>Paste as data…</source>
<translation type="unfinished" />
</message>
<message>
<source>Pasted data</source>
<translation type="unfinished" />
</message>
<message>
<source>Pasted picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Pattern</source>
<translation type="unfinished" />
</message>
<message>
<source>Pattern to store</source>
<translation type="unfinished" />
</message>
<message>
<source>Pattern: draw on it</source>
<translation type="unfinished" />
</message>
<message>
<source>Patterns</source>
<translation type="unfinished" />
</message>
<message>
<source>Pen</source>
<translation type="unfinished" />
</message>
<message>
<source>Perceptron</source>
<translation type="unfinished" />
</message>
<message>
<source>Phase</source>
<translation type="unfinished" />
</message>
<message>
<source>Picks the rows that are held out</source>
<translation type="unfinished" />
</message>
<message>
<source>Picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Picture to paint</source>
<translation type="unfinished" />
</message>
<message>
<source>Pitch</source>
<translation type="unfinished" />
</message>
<message>
<source>Pixels</source>
<translation type="unfinished" />
</message>
<message>
<source>Plain SGD zigzags between the walls. A larger rate would throw it out, and a smaller one would crawl along the floor.</source>
<translation>기본 SGD는 두 벽 사이를 지그재그로 오갑니다. 학습률을 키우면 튕겨 나가고, 줄이면 바닥을 기어갑니다.</translation>
</message>
<message>
<source>Play</source>
<translation type="unfinished" />
</message>
<message>
<source>Play it from the Sound page. Training is parallel, but generating takes one pass for each sample.</source>
<translation>‘소리’ 페이지에서 들려주세요. 학습은 병렬이지만, 생성은 샘플마다 한 번씩 실행해야 합니다.</translation>
</message>
<message>
<source>Play or pause</source>
<translation type="unfinished" />
</message>
<message>
<source>Play the sound</source>
<translation type="unfinished" />
</message>
<message>
<source>Played for each update</source>
<translation type="unfinished" />
</message>
<message>
<source>Playing needs the PortAudio library (libportaudio2). The sound can still be saved.</source>
<translation type="unfinished" />
</message>
<message>
<source>Plots</source>
<translation type="unfinished" />
</message>
<message>
<source>Point</source>
<translation type="unfinished" />
</message>
<message>
<source>Positional encoding</source>
<translation>위치 인코딩</translation>
</message>
<message>
<source>Positions</source>
<translation type="unfinished" />
</message>
<message>
<source>Precision</source>
<translation type="unfinished" />
</message>
<message>
<source>Predict</source>
<translation type="unfinished" />
</message>
<message>
<source>Predict, then reveal</source>
<translation type="unfinished" />
</message>
<message>
<source>Present</source>
<translation type="unfinished" />
</message>
<message>
<source>Present the lesson</source>
<translation type="unfinished" />
</message>
<message>
<source>Present what is on show</source>
<translation type="unfinished" />
</message>
<message>
<source>Press Generate. Each sample is drawn, and fed back in.</source>
<translation type="unfinished" />
</message>
<message>
<source>Press Train to learn, then click the curve to go back.</source>
<translation type="unfinished" />
</message>
<message>
<source>Previous sample of the batch</source>
<translation type="unfinished" />
</message>
<message>
<source>Previous stop or tick</source>
<translation type="unfinished" />
</message>
<message>
<source>Previous tensor</source>
<translation type="unfinished" />
</message>
<message>
<source>Previous training step</source>
<translation type="unfinished" />
</message>
<message>
<source>Probe: draw on it</source>
<translation type="unfinished" />
</message>
<message>
<source>Prompt</source>
<translation type="unfinished" />
</message>
<message>
<source>Published GPT-2 weights. Type a prompt above and step forward. The loss is how surprised the model is by each next token of the prompt, and the backward pass starts from there.</source>
<translation type="unfinished" />
</message>
<message>
<source>Published weights are not trained, replaced or exported here, because that would copy them all. You can step forward and backward, and edit any weight. To train a small model of the same kind, open the scene tiny-gpt.</source>
<translation type="unfinished" />
</message>
<message>
<source>Published weights are not trained, so there is nothing to freeze.</source>
<translation type="unfinished" />
</message>
<message>
<source>Published weights fit only their own settings. You can edit single weights.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pulls</source>
<translation type="unfinished" />
</message>
<message>
<source>Put “not” before “good”, and the verdict is {{answer}}. The state carried “not” forward to the next word.</source>
<translation>“good” 앞에 “not”을 넣으면 판정은 {{answer}}입니다. 상태가 “not”을 다음 단어까지 기억한 것입니다.</translation>
</message>
<message>
<source>PyTorch</source>
<translation type="unfinished" />
</message>
<message>
<source>Queries</source>
<translation type="unfinished" />
</message>
<message>
<source>Queries, keys and values are the same tokens times three different matrices.</source>
<translation>쿼리, 키, 밸류는 같은 토큰에 서로 다른 세 행렬을 곱한 것입니다.</translation>
</message>
<message>
<source>Queries, keys, values, scores and weights in whole numbers, from Raimi Karim's “Illustrated: Self-Attention”. The targets are ours, so that it can step backward too.</source>
<translation>Raimi Karim의 “Illustrated: Self-Attention”에 나오는 정수 예제로 쿼리, 키, 밸류, 점수, 가중치를 봅니다. 역전파도 해 볼 수 있도록 목푯값은 따로 정했습니다.</translation>
</message>
<message>
<source>Quit</source>
<translation type="unfinished" />
</message>
<message>
<source>RMSprop</source>
<translation>RMSprop</translation>
</message>
<message>
<source>RMSprop divides each gradient by its recent size, $g / \sqrt{v}$. So it sets off diagonally, as fast along the ravine as across it.</source>
<translation>RMSprop은 그레디언트를 최근의 크기로 나눕니다: $g / \sqrt{v}$. 그래서 가로세로 같은 빠르기로, 대각선을 따라 출발합니다.</translation>
</message>
<message>
<source>RMSprop step</source>
<translation type="unfinished" />
</message>
<message>
<source>RNN</source>
<translation>RNN</translation>
</message>
<message>
<source>Raise by 0.1</source>
<translation type="unfinished" />
</message>
<message>
<source>Raising one score takes weight from the others, so each gradient is set against their mean.</source>
<translation type="unfinished" />
</message>
<message>
<source>Random</source>
<translation type="unfinished" />
</message>
<message>
<source>Randomise</source>
<translation type="unfinished" />
</message>
<message>
<source>Range</source>
<translation type="unfinished" />
</message>
<message>
<source>Raw scores</source>
<translation type="unfinished" />
</message>
<message>
<source>ReLU</source>
<translation type="unfinished" />
</message>
<message>
<source>ReLU keeps a positive sum and turns any other into 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Reach of memory</source>
<translation type="unfinished" />
</message>
<message>
<source>Read as</source>
<translation type="unfinished" />
</message>
<message>
<source>Reading both ways</source>
<translation>양방향으로 읽기</translation>
</message>
<message>
<source>Reading both ways gets {{held-out exact run=1}} of held-out sentences right. One way gets {{held-out exact run=2}}: it has to guess.</source>
<translation>검증 문장을 맞힌 비율은 양방향이 {{held-out exact run=1}}, 단방향이 {{held-out exact run=2}}입니다. 단방향은 찍을 수밖에 없습니다.</translation>
</message>
<message>
<source>Reading the weights…</source>
<translation type="unfinished" />
</message>
<message>
<source>Recall first</source>
<translation type="unfinished" />
</message>
<message>
<source>Recomputed</source>
<translation type="unfinished" />
</message>
<message>
<source>Record a stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Record this stop again</source>
<translation type="unfinished" />
</message>
<message>
<source>Recurrent</source>
<translation type="unfinished" />
</message>
<message>
<source>Redo</source>
<translation type="unfinished" />
</message>
<message>
<source>Redo {change}</source>
<translation type="unfinished" />
</message>
<message>
<source>Reduce motion</source>
<translation type="unfinished" />
</message>
<message>
<source>Regression</source>
<translation type="unfinished" />
</message>
<message>
<source>Release</source>
<translation type="unfinished" />
</message>
<message>
<source>Release what is held</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove this run</source>
<translation type="unfinished" />
</message>
<message>
<source>Rename the scene</source>
<translation type="unfinished" />
</message>
<message>
<source>Rename…</source>
<translation type="unfinished" />
</message>
<message>
<source>Reset</source>
<translation type="unfinished" />
</message>
<message>
<source>Reset to the initial weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Reset with new weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Return</source>
<translation type="unfinished" />
</message>
<message>
<source>Return to the prepared stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Reusing those factors is what makes backpropagation cheap.</source>
<translation>이 인수들을 다시 쓰기 때문에 역전파는 계산이 적게 듭니다.</translation>
</message>
<message>
<source>Reverse letters</source>
<translation type="unfinished" />
</message>
<message>
<source>Reward of an episode</source>
<translation type="unfinished" />
</message>
<message>
<source>Reward of an episode, with these weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Right</source>
<translation>알맞음</translation>
</message>
<message>
<source>Rosenblatt's Mark I did this with photocells, and motors that turned the weights.</source>
<translation>로젠블랫의 마크 I은 광전지와, 가중치를 돌리는 모터로 이 일을 했습니다.</translation>
</message>
<message>
<source>Rosenblatt's machine</source>
<translation>로젠블랫의 기계</translation>
</message>
<message>
<source>Rows left out for a missing or stray cell: {count:,} of {rows:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows left out for being longer than the window of {length:,}: {count:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows left out for having more than {width} cells: {count:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows left out for having no text: {count:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows that repeat another's “{name}”: {count:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows {first}–{last} of {height}</source>
<translation type="unfinished" />
</message>
<message>
<source>Run</source>
<translation type="unfinished" />
</message>
<message>
<source>Running sum</source>
<translation type="unfinished" />
</message>
<message>
<source>Running text</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLES</source>
<translation type="unfinished" />
</message>
<message>
<source>SGD</source>
<translation>SGD</translation>
</message>
<message>
<source>SNAIL</source>
<translation type="unfinished" />
</message>
<message>
<source>SNAIL needs sequences with a target at every position</source>
<translation type="unfinished" />
</message>
<message>
<source>SNAIL: learning from one example</source>
<translation>SNAIL: 예시 하나로 배우기</translation>
</message>
<message>
<source>SNAIL: learning to explore</source>
<translation>SNAIL: 탐험하는 법 배우기</translation>
</message>
<message>
<source>Same for all</source>
<translation type="unfinished" />
</message>
<message>
<source>Same settings</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample another answer</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample by sample, each mistake moves the line, and each right answer leaves it alone.</source>
<translation>샘플을 하나씩 보면서, 틀리면 직선을 옮기고 맞히면 그대로 둡니다.</translation>
</message>
<message>
<source>Sample {sample} of {batch}</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Save</source>
<translation type="unfinished" />
</message>
<message>
<source>Save as WAV</source>
<translation type="unfinished" />
</message>
<message>
<source>Save as…</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the changes to “{title}”?</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the marks</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the scene</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the sound</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the sound…</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the students' copy</source>
<translation type="unfinished" />
</message>
<message>
<source>Save the students' copy…</source>
<translation type="unfinished" />
</message>
<message>
<source>Saved {path}. It opens as the exercise.</source>
<translation type="unfinished" />
</message>
<message>
<source>Save…</source>
<translation type="unfinished" />
</message>
<message>
<source>Scale the recurrent matrix down</source>
<translation type="unfinished" />
</message>
<message>
<source>Scale the recurrent matrix up</source>
<translation type="unfinished" />
</message>
<message>
<source>Scaled dot</source>
<translation type="unfinished" />
</message>
<message>
<source>Scaling</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenes</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenes (*.json)</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenes (*.json);;All files (*)</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenes and data</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenes opens the course, Lesson teaches each scene, and Present fills the screen. Ctrl+P finds any command. Next begins the course.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenes…</source>
<translation type="unfinished" />
</message>
<message>
<source>Score</source>
<translation type="unfinished" />
</message>
<message>
<source>Se&amp;lect</source>
<translation type="unfinished" />
</message>
<message>
<source>Se&amp;quence</source>
<translation type="unfinished" />
</message>
<message>
<source>Second start</source>
<translation>둘째 출발점</translation>
</message>
<message>
<source>Second weight</source>
<translation type="unfinished" />
</message>
<message>
<source>Seconds</source>
<translation type="unfinished" />
</message>
<message>
<source>Seed</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a gate, a state or another computed value to hold.</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a number and make it a blank. For a weight, students work out its updated value.</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a number, or a block</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a weight</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a weight, an input or a target to type a new value.</source>
<translation type="unfinished" />
</message>
<message>
<source>Select all</source>
<translation type="unfinished" />
</message>
<message>
<source>Select nothing, or stop presenting</source>
<translation type="unfinished" />
</message>
<message>
<source>Select some numbers first: click one, or press Ctrl+A for a whole matrix.</source>
<translation type="unfinished" />
</message>
<message>
<source>Select the whole tensor</source>
<translation type="unfinished" />
</message>
<message>
<source>Selected numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>Selected weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Self</source>
<translation type="unfinished" />
</message>
<message>
<source>Self: from the inputs. Cross: from the answer so far</source>
<translation type="unfinished" />
</message>
<message>
<source>Semicolon</source>
<translation type="unfinished" />
</message>
<message>
<source>Separator</source>
<translation type="unfinished" />
</message>
<message>
<source>Series</source>
<translation type="unfinished" />
</message>
<message>
<source>Set the scene up as the class should see it, then record a stop.</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings panel</source>
<translation type="unfinished" />
</message>
<message>
<source>Shape</source>
<translation type="unfinished" />
</message>
<message>
<source>Shapes</source>
<translation type="unfinished" />
</message>
<message>
<source>Shared axis</source>
<translation type="unfinished" />
</message>
<message>
<source>Sheet</source>
<translation type="unfinished" />
</message>
<message>
<source>Shifting or scaling a whole row changes nothing, so the gradient loses those two parts.</source>
<translation type="unfinished" />
</message>
<message>
<source>Short reviews</source>
<translation type="unfinished" />
</message>
<message>
<source>Shuffle</source>
<translation type="unfinished" />
</message>
<message>
<source>Side</source>
<translation type="unfinished" />
</message>
<message>
<source>Sigmoid</source>
<translation>시그모이드</translation>
</message>
<message>
<source>Sine</source>
<translation type="unfinished" />
</message>
<message>
<source>Sine table</source>
<translation>사인 표</translation>
</message>
<message>
<source>Slower</source>
<translation type="unfinished" />
</message>
<message>
<source>Small</source>
<translation type="unfinished" />
</message>
<message>
<source>So a second cell, with weights of its own, reads from the right. When it reaches “bank”, it has seen the clue.</source>
<translation>그래서 가중치를 따로 가진 둘째 셀이 오른쪽부터 읽습니다. “bank”에 이르렀을 때는 이미 단서를 본 뒤입니다.</translation>
</message>
<message>
<source>So does the gradient along $c$: the dashed line is flat. The total differs only by what comes back through $h$.</source>
<translation>$c$를 따라가는 그레디언트도 그대로여서 점선이 평평합니다. 전체 그레디언트는 $h$를 거쳐 오는 몫만큼만 다릅니다.</translation>
</message>
<message>
<source>So is one within this share</source>
<translation type="unfinished" />
</message>
<message>
<source>So it suits tagging, but not writing text or live speech.</source>
<translation>그래서 태깅에는 알맞지만 글 생성이나 실시간 음성에는 맞지 않습니다.</translation>
</message>
<message>
<source>So the surface has more than one valley. Two runs roll down from different starts.</source>
<translation>그래서 곡면에 골짜기가 여럿 생깁니다. 두 실행이 서로 다른 곳에서 굴러 내려갑니다.</translation>
</message>
<message>
<source>So the whole first layer is wrong. Its first weight gets {{gradient W1[1, 1]}}, which even has the wrong sign. The right values are marked ✓.</source>
<translation>그래서 첫 층 전체가 틀립니다. 첫 가중치의 그레디언트는 {{gradient W1[1, 1]}}인데, 부호까지 반대입니다. 올바른 값에는 ✓ 표시가 있습니다.</translation>
</message>
<message>
<source>Soft and hard attention</source>
<translation>소프트 어텐션과 하드 어텐션</translation>
</message>
<message>
<source>Soft attention mixes all regions by weight. So, before training, every score gets a gradient, and can learn.</source>
<translation>소프트 어텐션은 모든 영역을 가중치대로 섞습니다. 그래서 학습 전에도 모든 점수가 그레디언트를 받아 배울 수 있습니다.</translation>
</message>
<message>
<source>Softmax</source>
<translation type="unfinished" />
</message>
<message>
<source>Softmax makes the numbers positive and makes them add up to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>Softmax turns each row of scores into weights that add up to 1. The first token's are {{A[1, 1]}}, {{A[1, 2]}} and {{A[1, 3]}}.</source>
<translation>소프트맥스는 점수의 각 행을 합이 1인 가중치로 바꿉니다. 첫 토큰의 가중치는 {{A[1, 1]}}, {{A[1, 2]}}, {{A[1, 3]}}입니다.</translation>
</message>
<message>
<source>Some books call this sum the memory gate.</source>
<translation>이 덧셈은 책에 따라 기억 게이트라고도, 셀 갱신이라고도 합니다.</translation>
</message>
<message>
<source>Some points are held out: they are scored, but never trained on.</source>
<translation>일부 점은 검증용으로 떼어 둡니다. 채점에만 쓰고 학습에는 쓰지 않습니다.</translation>
</message>
<message>
<source>Sound</source>
<translation type="unfinished" />
</message>
<message>
<source>Spaces</source>
<translation type="unfinished" />
</message>
<message>
<source>Spectral radius: {listed}{saturation}</source>
<translation type="unfinished" />
</message>
<message>
<source>Speed</source>
<translation type="unfinished" />
</message>
<message>
<source>Spellings joined in “{name}”: {pairs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Spirals</source>
<translation type="unfinished" />
</message>
<message>
<source>Spotlight</source>
<translation type="unfinished" />
</message>
<message>
<source>Stage</source>
<translation type="unfinished" />
</message>
<message>
<source>Standard</source>
<translation type="unfinished" />
</message>
<message>
<source>Start</source>
<translation type="unfinished" />
</message>
<message>
<source>State, update {time} of {length}</source>
<translation type="unfinished" />
</message>
<message>
<source>States</source>
<translation type="unfinished" />
</message>
<message>
<source>Step</source>
<translation>계단</translation>
</message>
<message>
<source>Step by</source>
<translation type="unfinished" />
</message>
<message>
<source>Step by block</source>
<translation type="unfinished" />
</message>
<message>
<source>Step by number</source>
<translation type="unfinished" />
</message>
<message>
<source>Step by operation</source>
<translation type="unfinished" />
</message>
<message>
<source>Step by phase</source>
<translation type="unfinished" />
</message>
<message>
<source>Step {step:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>Step {step:,}: {note}</source>
<translation type="unfinished" />
</message>
<message>
<source>Step {step}, {phase}</source>
<translation type="unfinished" />
</message>
<message>
<source>Step, from 0 to {end:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>Steps</source>
<translation type="unfinished" />
</message>
<message>
<source>Steps a second</source>
<translation type="unfinished" />
</message>
<message>
<source>Steps between two cuts</source>
<translation type="unfinished" />
</message>
<message>
<source>Steps of padding count for nothing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stochastic gradient descent looks at one sample at a time. That sample has a surface of its own, on the right.</source>
<translation>확률적 경사 하강법은 샘플을 한 번에 하나만 봅니다. 오른쪽이 그 샘플만의 곡면입니다.</translation>
</message>
<message>
<source>Stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Stop after</source>
<translation type="unfinished" />
</message>
<message>
<source>Stop when the gradient is longer than this</source>
<translation type="unfinished" />
</message>
<message>
<source>Stop when the gradient is shorter than this</source>
<translation type="unfinished" />
</message>
<message>
<source>Stop when the mean loss of the last epoch is this low</source>
<translation type="unfinished" />
</message>
<message>
<source>Stop {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>Stops</source>
<translation type="unfinished" />
</message>
<message>
<source>Store 30 random patterns in these 100 units, and the valleys run together. The energy still falls, but to a pattern that was never stored.</source>
<translation>유닛 100개에 무작위 패턴 30개를 저장하면 골짜기들이 뒤섞입니다. 에너지는 여전히 내려가지만, 저장한 적 없는 패턴에 닿습니다.</translation>
</message>
<message>
<source>Store all patterns</source>
<translation type="unfinished" />
</message>
<message>
<source>Stray cells in “{name}”, unlike the rest: {count:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Students</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as utf-8, cp1252 or cp949</source>
<translation type="unfinished" />
</message>
<message>
<source>Sum</source>
<translation type="unfinished" />
</message>
<message>
<source>Surface</source>
<translation type="unfinished" />
</message>
<message>
<source>Swap the two displays</source>
<translation type="unfinished" />
</message>
<message>
<source>Swap the words, and the outputs just swap with them. “Dog” is now the one bitten, but its chance of being the subject is still {{Y[3, 2]}}.</source>
<translation>단어를 맞바꾸면 출력도 자리만 바뀝니다. 이제 “dog”는 물리는 쪽인데, 주어일 확률은 여전히 {{Y[3, 2]}}입니다.</translation>
</message>
<message>
<source>Sweeps</source>
<translation type="unfinished" />
</message>
<message>
<source>Switch this head off or on</source>
<translation type="unfinished" />
</message>
<message>
<source>Tab</source>
<translation type="unfinished" />
</message>
<message>
<source>Table</source>
<translation type="unfinished" />
</message>
<message>
<source>Table of the selected numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>Take a vote before going on.</source>
<translation>넘어가기 전에 손을 들어 보게 하세요.</translation>
</message>
<message>
<source>Take a vote on whether the bias will matter.</source>
<translation>편향이 차이를 만들지 손을 들어 보게 하세요.</translation>
</message>
<message>
<source>Take the one-minute tour</source>
<translation type="unfinished" />
</message>
<message>
<source>Tanh</source>
<translation type="unfinished" />
</message>
<message>
<source>Target</source>
<translation type="unfinished" />
</message>
<message>
<source>Targets</source>
<translation type="unfinished" />
</message>
<message>
<source>Task</source>
<translation type="unfinished" />
</message>
<message>
<source>Tea&amp;ch</source>
<translation type="unfinished" />
</message>
<message>
<source>Teacher forcing</source>
<translation type="unfinished" />
</message>
<message>
<source>Teacher forcing gives each step the true previous character. Switch it off, as here, and an untrained network feeds on its own mistakes.</source>
<translation>티처 포싱은 시점마다 직전의 정답 글자를 넣어 줍니다. 지금처럼 끄면, 학습 전의 신경망은 자기가 틀린 답을 다시 입력으로 받습니다.</translation>
</message>
<message>
<source>Temperature</source>
<translation type="unfinished" />
</message>
<message>
<source>Tensor</source>
<translation type="unfinished" />
</message>
<message>
<source>Terms may be nested {limit} deep at most.</source>
<translation type="unfinished" />
</message>
<message>
<source>Text</source>
<translation type="unfinished" />
</message>
<message>
<source>That each dense block adds</source>
<translation type="unfinished" />
</message>
<message>
<source>That holds no file, text or picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>That is {count:,} numbers. Here up to {limit:,} can be selected.</source>
<translation type="unfinished" />
</message>
<message>
<source>That is {count:,} tokens; the limit is {most:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>That is {given:,} steps; the limit is {most:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>That one step throws the weights far away, onto a plateau where the gradient is only {{gradient length}}.</source>
<translation>그 한 걸음에 가중치가 멀리 튕겨 나가, 그레디언트가 {{gradient length}}밖에 안 되는 평지에 떨어집니다.</translation>
</message>
<message>
<source>That page needs training, which published weights do not get. Use Diagram or Heads.</source>
<translation type="unfinished" />
</message>
<message>
<source>That was the last gradient. No update follows, as published weights are not trained.</source>
<translation type="unfinished" />
</message>
<message>
<source>That was the last stop.</source>
<translation type="unfinished" />
</message>
<message>
<source>That would be over an hour of video. Choose fewer ticks, or a higher speed.</source>
<translation type="unfinished" />
</message>
<message>
<source>That would make {count:,} edited weights. The limit is {limit:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The GRU sits on the same plateau, and then finds the trick. After {{step}} steps its held-out loss is {{held-out loss}}.</source>
<translation>GRU도 같은 곳에서 정체하다가 요령을 찾아냅니다. {{step}}스텝 뒤의 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>The Transformer</source>
<translation>트랜스포머</translation>
</message>
<message>
<source>The answer is all or nothing: 1 or 0.</source>
<translation>답은 1 아니면 0이고, 중간은 없습니다.</translation>
</message>
<message>
<source>The arrow keys step through one training step, forward and back. The panel on the right works out each tick.</source>
<translation type="unfinished" />
</message>
<message>
<source>The background is the perceptron's answer at every point. A dot's colour is the answer that we want.</source>
<translation>배경색은 각 위치에서 퍼셉트론이 내는 답이고, 점의 색은 우리가 원하는 답입니다.</translation>
</message>
<message>
<source>The backward pass fills this in.</source>
<translation type="unfinished" />
</message>
<message>
<source>The batch of step {step}</source>
<translation type="unfinished" />
</message>
<message>
<source>The batch's contours</source>
<translation type="unfinished" />
</message>
<message>
<source>The batch's surface</source>
<translation type="unfinished" />
</message>
<message>
<source>The best key gets weight 1, and all others 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The best key's weight is its own score, and all others get 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The bias is a weight whose input is always 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The biases are frozen, as in the original example.</source>
<translation>원래 예제처럼 편향은 고정되어 있습니다.</translation>
</message>
<message>
<source>The blank “{name}”</source>
<translation type="unfinished" />
</message>
<message>
<source>The candidate is the state that this step proposes, between −1 and 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The candidate is what this step would write into the cell, between −1 and 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The candidate says what to write, and the gate how much of it.</source>
<translation>무엇을 쓸지는 후보 값이, 얼마나 쓸지는 게이트가 정합니다.</translation>
</message>
<message>
<source>The candidate weighs the new input and the last hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The candidate weighs the new input, and what the reset gate let through.</source>
<translation type="unfinished" />
</message>
<message>
<source>The candidate's share of the new state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The capacity is about 0.14 random patterns for each unit.</source>
<translation>저장 용량은 유닛 하나당 무작위 패턴 약 0.14개입니다.</translation>
</message>
<message>
<source>The caption names three shapes from left to right, and each word looks at the picture. Soft attention mixes all regions by weight. Reset it, choose a hard form under Weights, and step on to see which scores get a gradient.</source>
<translation>캡션은 도형 세 개를 왼쪽부터 말하고, 단어마다 그림을 봅니다. 소프트 어텐션은 모든 영역을 가중치대로 섞습니다. 초기화한 뒤 ‘가중치’에서 하드 방식을 고르고 진행하면 어느 점수가 그레디언트를 받는지 볼 수 있습니다.</translation>
</message>
<message>
<source>The caption names three shapes from left to right. Each word asks with a query, and each region of the picture answers with a key.</source>
<translation>캡션은 도형 세 개를 왼쪽부터 말합니다. 단어가 쿼리로 물으면 그림의 각 영역이 키로 답합니다.</translation>
</message>
<message>
<source>The cell body adds up what its dendrites bring: each input times its weight.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cell has no weights. Add a matrix, as in W x.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cell is updated by adding. That is the heart of the LSTM.</source>
<translation>셀은 덧셈으로 갱신됩니다. 이것이 LSTM의 핵심입니다.</translation>
</message>
<message>
<source>The change, times the learning rate η, is added.</source>
<translation type="unfinished" />
</message>
<message>
<source>The clipboard holds no numbers.</source>
<translation type="unfinished" />
</message>
<message>
<source>The correction went too far: now {{x}} fires as well. This mistake will lower the bias again.</source>
<translation>너무 많이 고쳤습니다. 이제 {{x}}에서도 발화합니다. 이 실수 때문에 편향이 다시 내려갑니다.</translation>
</message>
<message>
<source>The cosine of an angle in radians.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cosine's slope is minus the sine.</source>
<translation type="unfinished" />
</message>
<message>
<source>The decoder knows the grammar. The facts come from the context.</source>
<translation>문법은 디코더가 알고, 내용은 문맥에서 옵니다.</translation>
</message>
<message>
<source>The decoder never sees the input itself.</source>
<translation>디코더는 입력 자체는 보지 못합니다.</translation>
</message>
<message>
<source>The decoder reads the context, and picks the likeliest first word: the shape.</source>
<translation>디코더는 문맥을 읽고 가장 유력한 첫 단어, 곧 도형의 이름을 고릅니다.</translation>
</message>
<message>
<source>The decoder reads the token before this one, and the context.</source>
<translation type="unfinished" />
</message>
<message>
<source>The decoder writes until it chooses the end mark: {{answer}}. So the input and the output need not be equally long.</source>
<translation>디코더는 끝 표시를 고를 때까지 씁니다: {{answer}}. 그래서 입력과 출력의 길이가 달라도 됩니다.</translation>
</message>
<message>
<source>The diagram fills in as you get the blanks right.</source>
<translation type="unfinished" />
</message>
<message>
<source>The diagram follows one of the five points.</source>
<translation>그림은 다섯 점 가운데 하나를 따라갑니다.</translation>
</message>
<message>
<source>The diagram with its explanation</source>
<translation type="unfinished" />
</message>
<message>
<source>The encoder packs the letters into one context vector. The decoder reads that at every step, and writes them in reverse. Type up to four of the letters a to f.</source>
<translation>인코더가 글자들을 문맥 벡터 하나에 압축합니다. 디코더는 시점마다 그것을 읽고 글자들을 거꾸로 씁니다. a부터 f까지의 글자를 네 개까지 입력해 보세요.</translation>
</message>
<message>
<source>The encoder's states at all steps are kept, one row each.</source>
<translation type="unfinished" />
</message>
<message>
<source>The end of the series is held out, because a forecast must be tested on the future. Untrained, the loss there is {{held-out loss}}.</source>
<translation>예측은 미래로 시험해야 하므로 시계열의 끝부분을 검증용으로 떼어 둡니다. 학습 전의 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>The error is +1 if it should have fired, −1 if it should not have, else 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The error surface</source>
<translation>오차 곡면</translation>
</message>
<message>
<source>The exercise has no blanks yet. Select a number and make it one.</source>
<translation type="unfinished" />
</message>
<message>
<source>The exercise's answer key</source>
<translation type="unfinished" />
</message>
<message>
<source>The exercise's worksheet</source>
<translation type="unfinished" />
</message>
<message>
<source>The exponent comes down as a factor, and is lowered by 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The exponential is its own slope.</source>
<translation type="unfinished" />
</message>
<message>
<source>The exponential of minus infinity is exactly zero.</source>
<translation>음의 무한대에 지수 함수를 취하면 정확히 0입니다.</translation>
</message>
<message>
<source>The feed-forward layer is wrapped in the same way.</source>
<translation>피드포워드 층도 같은 방식으로 감쌉니다.</translation>
</message>
<message>
<source>The figures are Aidan Gomez's. From here on, each click is one operation.</source>
<translation>Aidan Gomez의 예제 수치입니다. 여기서부터는 한 번 누를 때마다 연산 하나가 진행됩니다.</translation>
</message>
<message>
<source>The figures are Matt Mazur's. From here on, each click computes one number.</source>
<translation>Matt Mazur의 예제 수치입니다. 여기서부터는 한 번 누를 때마다 수 하나를 계산합니다.</translation>
</message>
<message>
<source>The figures are Raimi Karim's. Think of a dictionary whose keys may match in part.</source>
<translation>Raimi Karim의 예제 수치입니다. 키가 일부만 맞아도 찾아지는 사전을 떠올려 보세요.</translation>
</message>
<message>
<source>The file cannot be read: {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file has no rows of data.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file has two biases for each gate, so the model now has two as well.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file holds a pickle, which could run code, so it is not opened. Save plain tensors, as with safetensors.torch.save_model(module, path).</source>
<translation type="unfinished" />
</message>
<message>
<source>The file holds more than the limit of {limit} MB.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is damaged, or has been cut short.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is only a Git LFS pointer. Fetch the weights with git lfs pull.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file keeps its numbers in other files, which are not opened.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first layer draws straight lines. The second combines them into curves, and the output combines the curves into a spiral.</source>
<translation>첫 층은 직선을 긋습니다. 둘째 층은 직선을 모아 곡선을 만들고, 출력은 곡선을 모아 나선을 만듭니다.</translation>
</message>
<message>
<source>The first settles on the low hill, with a loss of {{loss}}. Every small move from here makes it worse: this is a local minimum.</source>
<translation>첫째는 낮은 언덕에 자리 잡았고 손실은 {{loss}}입니다. 어느 쪽으로 조금 움직여도 나빠지는 이곳이 극소점입니다.</translation>
</message>
<message>
<source>The first {count} samples</source>
<translation type="unfinished" />
</message>
<message>
<source>The first {read:.0f} of its {whole:,.0f} seconds were read.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder of students' scenes</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder {folder} is not there. Put it back, or beside the scene.</source>
<translation type="unfinished" />
</message>
<message>
<source>The forget gate decides, unit by unit, how much of the long-term memory $c$ to keep: {{f t=2}}.</source>
<translation>망각 게이트는 장기 기억 $c$를 얼마나 남길지 유닛마다 정합니다: {{f t=2}}</translation>
</message>
<message>
<source>The forget gate says how much of the old cell state to keep: 0 is none, 1 is all.</source>
<translation type="unfinished" />
</message>
<message>
<source>The forget gate scales the old cell state, unit by unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The forget gate weighs the new input and the last hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The forget gate's gradient is large where there was much to forget.</source>
<translation type="unfinished" />
</message>
<message>
<source>The formula uses the changed weights. The right value stands beneath it.</source>
<translation>수식에는 바뀐 가중치가 들어가 있습니다. 올바른 값은 그 아래에 있습니다.</translation>
</message>
<message>
<source>The forward pass starts with a weighted sum plus a bias. What does the first hidden unit get? $z_1^{(1)} = {{z1[1]}}$</source>
<translation>순전파는 가중합에 편향을 더하는 것으로 시작합니다. 첫 은닉 유닛이 받는 값은? $z_1^{(1)} = {{z1[1]}}$</translation>
</message>
<message>
<source>The full batch stays in the pit, at a loss of {{training loss run=3}}. Noise has shaken SGD loose, and it is at {{training loss run=1}}.</source>
<translation>전체 배치는 웅덩이에 머물러 손실이 {{training loss run=3}}입니다. SGD는 잡음 덕분에 빠져나와 {{training loss run=1}}까지 내려갔습니다.</translation>
</message>
<message>
<source>The gain's gradient is the gradient times the normalised value x̂, summed over the tokens.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gate decides how much of the filter's result gets through.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gate works like an LSTM's input gate.</source>
<translation>이 게이트는 LSTM의 입력 게이트처럼 작동합니다.</translation>
</message>
<message>
<source>The gradient does not. It runs back to the dashed line and stops, so each update costs the same, however long the stream.</source>
<translation>그레디언트는 건너가지 않고 점선에서 멈춥니다. 그래서 스트림이 아무리 길어도 갱신 한 번의 비용은 같습니다.</translation>
</message>
<message>
<source>The gradient enters at $h_2$, and passes the output gate and tanh. The cell state gets {{gradient c t=2}}.</source>
<translation>그레디언트는 $h_2$에서 들어와 출력 게이트와 tanh를 지납니다. 셀 상태가 받는 값은 {{gradient c t=2}}입니다.</translation>
</message>
<message>
<source>The gradient flips where the number was negative.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient flows back along the same weights: each input collects it from every unit it fed.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient gives a direction. It does not say how far to go.</source>
<translation>그레디언트는 방향을 알려 줄 뿐, 얼마나 가야 하는지는 알려 주지 않습니다.</translation>
</message>
<message>
<source>The gradient goes one step back in time, multiplied by the recurrent matrix once more.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient goes to whichever of the two was used.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient has exploded. Clip it by its norm, or lower the learning rate.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient is routed to the input that was chosen. In a tie, each gets half.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient is scaled by GELU's slope, which is near 0 far below zero and near 1 far above.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient is scaled by the sigmoid's slope, which is at most ¼ and near 0 at both ends.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient is scaled by the slope of tanh, which is 1 in the middle and near 0 at both ends.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient is twice the error, shared among the n outputs.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient of this loss is simply the error: output minus target.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient passes where the unit was on, and stops where it was off.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient reaches the older cell state scaled only by the gate. No weight matrix is on this path.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient reaches the older state scaled only by the gate. No weight matrix is on this path.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient's length has fallen to {level}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The gradient's length has risen to {level}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The half is there to cancel the 2 when we differentiate.</source>
<translation>절반을 곱하는 것은 미분할 때 나오는 2를 없애기 위해서입니다.</translation>
</message>
<message>
<source>The heads' results are laid side by side.</source>
<translation type="unfinished" />
</message>
<message>
<source>The held-out loss is now {{held-out loss}}. That beats the simplest forecast, which is to repeat the last value.</source>
<translation>이제 검증 손실은 {{held-out loss}}입니다. 직전 값을 그대로 되풀이하는 가장 단순한 예측보다 낫습니다.</translation>
</message>
<message>
<source>The history of training</source>
<translation type="unfinished" />
</message>
<message>
<source>The hub could not be reached, so {name} was not downloaded. Check the connection.</source>
<translation type="unfinished" />
</message>
<message>
<source>The hub has no public model named {name}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The input gate decides how much of the candidate to write. The cell update adds what is kept and what is written.</source>
<translation>입력 게이트는 후보 값을 얼마나 쓸지 정합니다. 기억 게이트는 남긴 것과 새로 쓴 것을 더합니다.</translation>
</message>
<message>
<source>The input gate is {{i t=1}} and the candidate is {{g t=1}}. How much gets written? $i_1 g_1 = {{write t=1}}$</source>
<translation>입력 게이트는 {{i t=1}}, 후보 값은 {{g t=1}}입니다. 얼마가 기록될까요? $i_1 g_1 = {{write t=1}}$</translation>
</message>
<message>
<source>The input gate says how much of the candidate to write: 0 is none, 1 is all.</source>
<translation type="unfinished" />
</message>
<message>
<source>The input gate scales the candidate, unit by unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The input gate weighs the new input and the last hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The input {{x}} should fire, but does not. How will the weights change? $\Delta w = {{change_w}}$</source>
<translation>입력 {{x}}에서는 발화해야 하는데 하지 않습니다. 가중치는 어떻게 바뀔까요? $\Delta w = {{change_w}}$</translation>
</message>
<message>
<source>The key comes from the teacher's copy, and this is a student's.</source>
<translation type="unfinished" />
</message>
<message>
<source>The keys stand as columns, above the scores.</source>
<translation>키는 점수 위쪽에 열로 세워져 있습니다.</translation>
</message>
<message>
<source>The large rate lands higher up the far wall each time, where the slope is steeper still. Its loss has grown to {{loss}}.</source>
<translation>큰 학습률은 매번 맞은편 벽의 더 높고 더 가파른 곳에 떨어집니다. 손실은 {{loss}}까지 커졌습니다.</translation>
</message>
<message>
<source>The larger of the two is chosen.</source>
<translation type="unfinished" />
</message>
<message>
<source>The last layer's activation</source>
<translation type="unfinished" />
</message>
<message>
<source>The last line is differentiated. A line such as x = 2 gives a variable its value</source>
<translation type="unfinished" />
</message>
<message>
<source>The last training point cannot be deleted.</source>
<translation type="unfinished" />
</message>
<message>
<source>The last {count:,} steps are held out, from line {line}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The last {steps:,} steps are too few for a window, so nothing is held out.</source>
<translation type="unfinished" />
</message>
<message>
<source>The latest samples</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer's result is added to its input, for the next layer to read.</source>
<translation type="unfinished" />
</message>
<message>
<source>The learning rate is 1, and the bias is frozen in this scene.</source>
<translation>학습률은 1이고, 이 장면에서 편향은 고정되어 있습니다.</translation>
</message>
<message>
<source>The learning rate is large here. With a small one the loss still falls, and the bug goes unnoticed.</source>
<translation>여기서는 학습률이 큽니다. 학습률이 작으면 그래도 손실이 줄어서 버그를 눈치채기 어렵습니다.</translation>
</message>
<message>
<source>The length of the whole gradient, over all weights at once.</source>
<translation type="unfinished" />
</message>
<message>
<source>The less probability the right answer was given, the larger the loss.</source>
<translation type="unfinished" />
</message>
<message>
<source>The less probability the right answer was given, the larger the loss. Several outputs are averaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>The lesson</source>
<translation type="unfinished" />
</message>
<message>
<source>The long-term memory c is what was kept plus what is written. Some books call this sum the memory gate.</source>
<translation type="unfinished" />
</message>
<message>
<source>The loop unfolds into time steps that all use the same three matrices. Change the length: the number of weights stays put.</source>
<translation>고리를 시간에 따라 펼치면 모든 시점이 같은 행렬 세 개를 씁니다. 길이를 바꿔도 가중치 수는 그대로입니다.</translation>
</message>
<message>
<source>The loss has reached {level}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The loss is 0 if the pattern came back whole.</source>
<translation type="unfinished" />
</message>
<message>
<source>The loss is half the sum of the squared errors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The loss is not zero, because no sigmoid goes through all five points.</source>
<translation>다섯 점을 모두 지나는 시그모이드는 없으므로 손실이 0이 되지는 않습니다.</translation>
</message>
<message>
<source>The loss is the mean of the squared errors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The loss is {{loss}}. Hover over any number to light the numbers that it came from.</source>
<translation type="unfinished" />
</message>
<message>
<source>The loss only says which letter was right. Watch the weights find out where to look.</source>
<translation>손실은 어느 글자가 정답인지만 알려 줍니다. 가중치가 볼 곳을 스스로 찾아가는 것을 보세요.</translation>
</message>
<message>
<source>The losses of all steps are added up.</source>
<translation type="unfinished" />
</message>
<message>
<source>The losses of all steps are averaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>The losses of all tokens are added up.</source>
<translation type="unfinished" />
</message>
<message>
<source>The losses of all tokens are averaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>The lowest point is the best fit: weight {{W1}}, bias {{b1}}, loss {{loss}}.</source>
<translation>가장 낮은 곳이 가장 잘 맞는 곡선입니다. 가중치 {{W1}}, 편향 {{b1}}, 손실 {{loss}}입니다.</translation>
</message>
<message>
<source>The mistake of changing weights during the backward pass</source>
<translation type="unfinished" />
</message>
<message>
<source>The model does not fit this data: {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>The model has changed since. Generate again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model needs “{name}”, of shape {needed}, which the file lacks. It has: {found}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The most steps in one sample</source>
<translation type="unfinished" />
</message>
<message>
<source>The most tokens that it reads at once</source>
<translation type="unfinished" />
</message>
<message>
<source>The most tokens. The rarest share one</source>
<translation type="unfinished" />
</message>
<message>
<source>The name “{name}” is already taken.</source>
<translation type="unfinished" />
</message>
<message>
<source>The natural logarithm, which only a positive number has.</source>
<translation type="unfinished" />
</message>
<message>
<source>The network around the cell already uses the name “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>The network can make one bump, and two biases place its edges. The data has two hills.</source>
<translation>이 신경망은 봉우리 하나를 만들 수 있고, 편향 두 개가 그 양 끝을 정합니다. 데이터에는 언덕이 둘 있습니다.</translation>
</message>
<message>
<source>The network must give back its first input after six steps. Gates decide what the long-term memory c keeps, takes in and shows. Hold a gate open or shut to see what it does.</source>
<translation>신경망은 여섯 시점 뒤에 첫 입력을 되돌려 주어야 합니다. 장기 기억 c가 무엇을 남기고, 받아들이고, 내보일지는 게이트가 정합니다. 게이트를 열거나 닫은 채 고정해 그 역할을 확인해 보세요.</translation>
</message>
<message>
<source>The network must recall its first input after 40 steps. The gradient starts at the last step, and fades on its way back.</source>
<translation>신경망은 40시점 뒤에 첫 입력을 기억해 내야 합니다. 그레디언트는 마지막 시점에서 출발해, 거슬러 가는 동안 희미해집니다.</translation>
</message>
<message>
<source>The network never sees this picture. It knows only the slope where it stands.</source>
<translation>신경망은 이 그림을 보지 못합니다. 서 있는 자리의 기울기만 압니다.</translation>
</message>
<message>
<source>The network reads a review word by word, and answers once at the end. Type your own above the diagram, such as “the film was not bad”.</source>
<translation>신경망이 리뷰를 한 단어씩 읽고 마지막에 한 번 답합니다. 그림 위에 “the film was not bad” 같은 문장을 직접 입력해 보세요.</translation>
</message>
<message>
<source>The neuron fires if the sum, {{z}}, reaches the threshold. Does it? $\hat{y} = {{y}}$</source>
<translation>합이 임계치에 이르면 뉴런이 발화합니다. 합은 {{z}}입니다. 발화할까요? $\hat{y} = {{y}}$</translation>
</message>
<message>
<source>The neuron fires, giving 1, if its sum is above the threshold. Otherwise it gives 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The neuron fires, giving 1, if its sum reaches the threshold. Otherwise it gives 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The neuron is wrong, and it cannot mend that. Each weight changes by the error times its input, and that is {{change_w}}.</source>
<translation>틀렸지만 고칠 방법이 없습니다. 가중치는 오차 × 입력만큼 바뀌는데, 그 값이 {{change_w}}입니다.</translation>
</message>
<message>
<source>The new input and the old state are weighed together. Every time step uses the same weights.</source>
<translation type="unfinished" />
</message>
<message>
<source>The new state is a weighted mean of the old state and the candidate.</source>
<translation type="unfinished" />
</message>
<message>
<source>The new state is a weighted mean: $h_t = z \, h_{t-1} + (1 - z) \, n$. With $z = {{z[1] t=2}}$, what is the first unit's? $h = {{h[1] t=2}}$</source>
<translation>새 상태는 가중 평균입니다: $h_t = z \, h_{t-1} + (1 - z) \, n$. $z = {{z[1] t=2}}$일 때 첫 유닛의 값은? $h = {{h[1] t=2}}$</translation>
</message>
<message>
<source>The new state mixes the input, through $W_{xh}$, with the old state, through $W_{hh}$. It is all that the network remembers.</source>
<translation>새 은닉 상태는 $W_{xh}$를 거친 입력과 $W_{hh}$를 거친 이전 상태를 섞은 것입니다. 신경망의 기억은 이것이 전부입니다.</translation>
</message>
<message>
<source>The next character</source>
<translation>다음 글자</translation>
</message>
<message>
<source>The next sample has another. Each step goes downhill for its own sample, and perhaps uphill for the data as a whole.</source>
<translation>다음 샘플의 곡면은 또 다릅니다. 한 걸음이 그 샘플에는 내리막이어도, 전체 데이터에는 오르막일 수 있습니다.</translation>
</message>
<message>
<source>The next window starts from that very state, {{h0}}. Memory crosses the cut.</source>
<translation>다음 구간은 바로 그 상태 {{h0}}에서 시작합니다. 기억은 절단선을 건너갑니다.</translation>
</message>
<message>
<source>The number is raised to a fixed power.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number loses its sign.</source>
<translation type="unfinished" />
</message>
<message>
<source>The numbers stay the same; only their arrangement changes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The numerator's gradient is divided in the same way.</source>
<translation type="unfinished" />
</message>
<message>
<source>The old state goes through the candidate's recurrent matrix.</source>
<translation type="unfinished" />
</message>
<message>
<source>The old state's share of the new one.</source>
<translation type="unfinished" />
</message>
<message>
<source>The one input becomes a context vector, which every step will read.</source>
<translation type="unfinished" />
</message>
<message>
<source>The only run cannot be removed.</source>
<translation type="unfinished" />
</message>
<message>
<source>The optimum is worked out exactly, by dynamic programming.</source>
<translation>최적값은 동적 계획법으로 정확히 계산한 것입니다.</translation>
</message>
<message>
<source>The other {count} numbers go the same way.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output gate decides how much of $c$ shows in the short-term memory $h$. So the cell can hold something without using it yet.</source>
<translation>출력 게이트는 $c$를 단기 기억 $h$에 얼마나 내보일지 정합니다. 그래서 셀은 당장 쓰지 않을 것도 간직할 수 있습니다.</translation>
</message>
<message>
<source>The output gate decides how much of the cell to show: $h_1 = o_1 \tanh(c_1) = {{h t=1}}$.</source>
<translation>출력 게이트는 셀 상태를 얼마나 내보일지 정합니다: $h_1 = o_1 \tanh(c_1) = {{h t=1}}$</translation>
</message>
<message>
<source>The output gate says how much of the cell state to show: 0 is none, 1 is all.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output gate weighs the new input and the last hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output is the mean of the values under those weights. What is the first token's second number? $Z_{1,2} = {{Z[1, 2]}}$</source>
<translation>출력은 그 가중치로 밸류를 평균한 것입니다. 첫 토큰의 둘째 수는 얼마일까요? $Z_{1,2} = {{Z[1, 2]}}$</translation>
</message>
<message>
<source>The output layer turns each token's row into scores.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output layer weighs the hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output layer's activation</source>
<translation type="unfinished" />
</message>
<message>
<source>The output layer's weights are the embedding's</source>
<translation type="unfinished" />
</message>
<message>
<source>The output weights get their gradients, and these are right. It is tempting to update those weights at once, and this program does.</source>
<translation>출력 가중치의 그레디언트는 맞게 나왔습니다. 곧바로 갱신하고 싶어지는데, 이 프로그램은 실제로 그렇게 합니다.</translation>
</message>
<message>
<source>The outputs are {{a2}}. The loss, half the sum of the squared errors, is {{loss}}.</source>
<translation>출력은 {{a2}}입니다. 손실은 오차 제곱합의 절반인 {{loss}}입니다.</translation>
</message>
<message>
<source>The part to train on is silent.</source>
<translation type="unfinished" />
</message>
<message>
<source>The path crosses the contours at right angles. At the bottom the gradient's length is only {{gradient length}}, so the steps die away.</source>
<translation>경로는 등고선과 직각으로 만납니다. 바닥에서는 그레디언트의 크기가 {{gradient length}}밖에 안 되어 걸음이 저절로 잦아듭니다.</translation>
</message>
<message>
<source>The pattern has {side} × {side} units.</source>
<translation type="unfinished" />
</message>
<message>
<source>The pattern is back. The energy fell from {{energy t=1}} to {{energy}} and never rose: each memory is a valley.</source>
<translation>패턴이 돌아왔습니다. 에너지는 한 번도 오르지 않고 {{energy t=1}}에서 {{energy}}까지 내려갔습니다. 기억 하나하나가 골짜기입니다.</translation>
</message>
<message>
<source>The perceptron tries. Each correction mends one point, and sooner or later breaks another.</source>
<translation>퍼셉트론이 도전합니다. 한 점을 고치면 머지않아 다른 점이 틀립니다.</translation>
</message>
<message>
<source>The picture is noisy on purpose. The top row of words is the target.</source>
<translation>그림에는 일부러 잡음을 넣었습니다. 맨 윗줄의 단어들이 정답입니다.</translation>
</message>
<message>
<source>The policy gradient. Going against it makes a pull more likely if its advantage was positive, and less likely if it was negative.</source>
<translation type="unfinished" />
</message>
<message>
<source>The price is that SGD never comes to rest. Mini-batches lie in between: less noise than one sample, less work than all of them.</source>
<translation>대신 SGD는 끝내 멈추지 못합니다. 미니배치는 그 중간으로, 샘플 하나보다 잡음이 적고 전체보다 계산이 적습니다.</translation>
</message>
<message>
<source>The probabilities are laid end to end from 0 to 1. A random number falls on one, and that token is drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prompt has {count:,} tokens. The limit is {limit}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prompt is not valid text.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prompt is too long. The limit is {limit} tokens.</source>
<translation type="unfinished" />
</message>
<message>
<source>The real WaveNet has 256 classes. The wave shows in the one-hot input, with time running down.</source>
<translation type="unfinished" />
</message>
<message>
<source>The remedy is a table $P$ of sines and cosines, added to the words. Each pair of columns has its own rhythm, so each place gets its own pattern.</source>
<translation>해법은 사인과 코사인으로 된 표 $P$를 단어에 더하는 것입니다. 열 한 쌍마다 주기가 달라서 자리마다 고유한 무늬가 생깁니다.</translation>
</message>
<message>
<source>The reset gate says how much of the old state the candidate may see.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reset gate scales what the candidate recalls of the past.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reset gate weighs the new input and the last hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The residual path hands the gradient down unchanged, past the sublayer.</source>
<translation type="unfinished" />
</message>
<message>
<source>The room sees up to four panels, in the order that you tick them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The rows were put in the order of “{name}”, oldest first.</source>
<translation type="unfinished" />
</message>
<message>
<source>The rule is sure to settle only when a separating line exists.</source>
<translation>이 규칙은 점들을 가르는 직선이 있을 때만 수렴이 보장됩니다.</translation>
</message>
<message>
<source>The same small network works on each token by itself.</source>
<translation type="unfinished" />
</message>
<message>
<source>The same two weights served the first step.</source>
<translation>첫 시점에서 쓴 것과 같은 두 가중치입니다.</translation>
</message>
<message>
<source>The same weight $W_{xh}$ was used at all three steps. Each adds its share, and the gradient is their sum: {{gradient W_xh}}.</source>
<translation>같은 가중치 $W_{xh}$가 세 시점에 모두 쓰였습니다. 시점마다 제 몫을 보태므로, 그레디언트는 그 합인 {{gradient W_xh}}입니다.</translation>
</message>
<message>
<source>The samples are new, so your edits to the old ones are gone. Ctrl+Z brings them back.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scene “{name}”</source>
<translation type="unfinished" />
</message>
<message>
<source>The scores are divided by the temperature before the softmax.</source>
<translation>소프트맥스에 넣기 전에 점수를 온도로 나눕니다.</translation>
</message>
<message>
<source>The scores are divided by the temperature. Above 1 that evens the chances out, and below 1 it sharpens them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scoring weights collect gradient from every pair of a query and a key.</source>
<translation type="unfinished" />
</message>
<message>
<source>The second finds the high hill, with a loss of {{loss}}. The rule and the data were the same. Only the start was different.</source>
<translation>둘째는 높은 언덕을 찾았고 손실은 {{loss}}입니다. 규칙도 데이터도 같았고, 출발점만 달랐습니다.</translation>
</message>
<message>
<source>The second step mixes its input with the first state, {{h t=1}}. What is the sum? $s_2 = {{s t=2}}$</source>
<translation>둘째 시점은 입력을 첫 상태와 섞습니다. 첫 상태는 {{h t=1}}입니다. 합은 얼마일까요? $s_2 = {{s t=2}}$</translation>
</message>
<message>
<source>The share of a probe's units that are flipped</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of pixels that are flipped</source>
<translation type="unfinished" />
</message>
<message>
<source>The share that is never trained on</source>
<translation type="unfinished" />
</message>
<message>
<source>The shares have different signs: the steps pull the weight different ways.</source>
<translation>몫의 부호가 서로 다릅니다. 시점마다 가중치를 다른 쪽으로 당기는 것입니다.</translation>
</message>
<message>
<source>The sheet “{name}” was read. The others are: {others}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The shift collects every token's gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>The short-term memory h is the part of the cell state that the output gate shows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sigmoid squashes each sum to between 0 and 1. The next layer then does the same again.</source>
<translation>시그모이드는 합을 0과 1 사이로 눌러 줍니다. 다음 층도 같은 일을 되풀이합니다.</translation>
</message>
<message>
<source>The sigmoid squeezes each sum to between 0 and 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sine of an angle in radians.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sine's slope is the cosine.</source>
<translation type="unfinished" />
</message>
<message>
<source>The slope along the exponent is the result times the logarithm of the base.</source>
<translation type="unfinished" />
</message>
<message>
<source>The slope of a linear unit is 1, so the gradient passes unchanged.</source>
<translation type="unfinished" />
</message>
<message>
<source>The slope of a root is 1 over twice that root.</source>
<translation type="unfinished" />
</message>
<message>
<source>The slope of the logarithm is 1 over its input.</source>
<translation type="unfinished" />
</message>
<message>
<source>The small square in each unit is its answer over the whole plane.</source>
<translation>유닛 안의 작은 사각형은 평면 전체에서 그 유닛이 내는 답입니다.</translation>
</message>
<message>
<source>The smaller of the two is chosen.</source>
<translation type="unfinished" />
</message>
<message>
<source>The square marks the end of the text.</source>
<translation>네모는 글의 끝을 나타냅니다.</translation>
</message>
<message>
<source>The square root, which a negative number does not have.</source>
<translation type="unfinished" />
</message>
<message>
<source>The stage, as it is presented</source>
<translation type="unfinished" />
</message>
<message>
<source>The sublayer's result is added to its input, so it only has to learn a change.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sum at which the neuron fires</source>
<translation type="unfinished" />
</message>
<message>
<source>The sum is called the unit's field.</source>
<translation>이 합을 그 유닛의 국소장이라고 합니다.</translation>
</message>
<message>
<source>The surface is steep one way and nearly flat the other. SGD zigzags and then crawls; the others each have a remedy. Press Train.</source>
<translation>곡면이 한쪽으로는 가파르고 다른 쪽으로는 거의 평평합니다. SGD는 지그재그로 가다가 느려지고, 나머지는 저마다 해법이 있습니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>The surface of all the data has a shallow pit near the start, and a deeper valley further off.</source>
<translation>전체 데이터의 곡면에는 출발점 가까이에 얕은 웅덩이가, 더 멀리에 깊은 골짜기가 있습니다.</translation>
</message>
<message>
<source>The surface on the left is the mean of all the samples' surfaces.</source>
<translation>왼쪽 곡면은 모든 샘플의 곡면을 평균한 것입니다.</translation>
</message>
<message>
<source>The target is the input this many steps ago</source>
<translation type="unfinished" />
</message>
<message>
<source>The target marks the pulled arm with its advantage: the reward that followed, less a baseline. The loss is minus the advantage times the log of that pull's probability.</source>
<translation type="unfinished" />
</message>
<message>
<source>The target of a series must be a number, and “{name}” is not.</source>
<translation type="unfinished" />
</message>
<message>
<source>The task is to give back the first input after six steps.</source>
<translation>여섯 시점 뒤에 첫 입력을 되돌려 주는 과제입니다.</translation>
</message>
<message>
<source>The task is to give the sum of the inputs so far.</source>
<translation>지금까지 들어온 입력의 합을 내는 과제입니다.</translation>
</message>
<message>
<source>The task is to label each word as subject, verb or object.</source>
<translation>단어마다 주어, 동사, 목적어 중 하나를 붙이는 과제입니다.</translation>
</message>
<message>
<source>The task is to repeat the input of two steps ago.</source>
<translation>두 시점 전의 입력을 되풀이하는 과제입니다.</translation>
</message>
<message>
<source>The task is to tag the ambiguous word with its meaning, and every other word with a dash.</source>
<translation>뜻이 둘인 단어에는 그 뜻을, 나머지 단어에는 줄표를 붙이는 과제입니다.</translation>
</message>
<message>
<source>The task is to write letters in reverse. An encoder reads them all, and says nothing yet.</source>
<translation>글자들을 거꾸로 쓰는 과제입니다. 인코더는 아무것도 출력하지 않고 끝까지 읽기만 합니다.</translation>
</message>
<message>
<source>The temperature divides the scores before softmax. A high one flattens the chances, and the story falls apart: {{answer}}</source>
<translation>소프트맥스에 앞서 점수를 온도로 나눕니다. 온도가 높으면 확률이 고르게 퍼져 이야기가 무너집니다: {{answer}}</translation>
</message>
<message>
<source>The tick's formula, under the diagram</source>
<translation type="unfinished" />
</message>
<message>
<source>The token with the highest score is chosen. A choice has no slope, so no gradient returns this way.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tokenizer gives token {token}, which the model does not have.</source>
<translation type="unfinished" />
</message>
<message>
<source>The training process died. The run is kept up to step {step:,}; press Train to go on.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two are added, unit by unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two are added.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two are multiplied, unit by unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two are multiplied.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two outputs miss their targets by a loss of {{loss}}. Now we go backward.</source>
<translation>두 출력이 목푯값을 빗나가 손실은 {{loss}}입니다. 이제 거꾸로 갑니다.</translation>
</message>
<message>
<source>The two shares add up to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two vectors are laid end to end.</source>
<translation type="unfinished" />
</message>
<message>
<source>The update gate mixes the old state with a candidate, and the reset gate decides how much of the past that candidate sees.</source>
<translation>업데이트 게이트는 이전 상태와 후보 값을 섞고, 리셋 게이트는 그 후보 값이 과거를 얼마나 볼지 정합니다.</translation>
</message>
<message>
<source>The update gate sets the balance between the old state and the candidate.</source>
<translation type="unfinished" />
</message>
<message>
<source>The update gate weighs the new input and the last hidden state.</source>
<translation type="unfinished" />
</message>
<message>
<source>The update overflowed. Lower the learning rate, or clip the gradient by its norm.</source>
<translation type="unfinished" />
</message>
<message>
<source>The velocity keeps most of what it had, and gains this step's gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weight moves with its velocity, so steady slopes add up and zigzags cancel.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights are loaded. Ctrl+Z brings the old ones back.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights have become a template: orange pixels vote for a cross, and blue ones for a square.</source>
<translation>가중치가 하나의 본이 되었습니다. 주황색 픽셀은 십자에, 파란색 픽셀은 사각형에 표를 던집니다.</translation>
</message>
<message>
<source>The weights or inputs have grown too large. Go back some steps and lower the learning rate.</source>
<translation type="unfinished" />
</message>
<message>
<source>The whole step, wherever the cursor is.</source>
<translation type="unfinished" />
</message>
<message>
<source>The worked step</source>
<translation type="unfinished" />
</message>
<message>
<source>The {kept:,} commonest of {all:,} tokens are kept. The others, {share:.1%} of the text, become {rare}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Their dilations are 1, 2, 4, …</source>
<translation type="unfinished" />
</message>
<message>
<source>Then causal attention lets the last row look at all earlier ones. Of the five examples, it picks the one that it resembles.</source>
<translation>이어서 인과 어텐션으로 마지막 행이 앞의 모든 행을 봅니다. 다섯 예시 가운데 자신과 닮은 것을 고릅니다.</translation>
</message>
<message>
<source>There are four shapes; any more are random</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no audio device to play on. The sound can still be saved.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no column “{name}”. The columns are: {known}</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no equation here.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no function “{name}”. To multiply, write a *. The functions are {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no sheet “{name}”. The sheets are: {known}</source>
<translation type="unfinished" />
</message>
<message>
<source>These four equations are a GRU. Press F4 and change them: the cell is unrolled, differentiated and trained like any other.</source>
<translation>이 네 식이 GRU입니다. F4 키를 눌러 바꿔 보세요. 다른 셀과 똑같이 펼쳐지고, 미분되고, 학습됩니다.</translation>
</message>
<message>
<source>These numbers come from playing the episode. Edit a weight instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>These numbers come from the prompt. Type another one instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>These numbers follow from the inputs and targets. Edit those instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>These samples were made from a file. Import it again to change them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Think of a heavy ball.</source>
<translation>무거운 공을 떠올려 보세요.</translation>
</message>
<message>
<source>This bracket is never closed.</source>
<translation type="unfinished" />
</message>
<message>
<source>This divides by zero.</source>
<translation type="unfinished" />
</message>
<message>
<source>This feature is computed from the first two inputs. Edit those instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>This function is written {form}.</source>
<translation type="unfinished" />
</message>
<message>
<source>This has to be x, a state, or something computed from them.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is Hebb's rule. It takes one pass, and no gradient.</source>
<translation>헤브 규칙입니다. 한 번만 훑으면 되고, 그레디언트도 필요 없습니다.</translation>
</message>
<message>
<source>This is Keras's old format. Save it as .weights.h5 or .keras with Keras 3.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a plain number, which nothing can change.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a proof: no amount of training can help. It takes a hidden layer.</source>
<translation>이것은 증명입니다. 아무리 학습해도 소용없고, 은닉층이 있어야 합니다.</translation>
</message>
<message>
<source>This is a real network, and every number in it is computed. Press Next, or Page Down, to go on.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a slice: other weights move too, and the surface changes as they do.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is cross-attention: the queries and the keys come from different places.</source>
<translation>쿼리와 키가 서로 다른 곳에서 오는 크로스 어텐션입니다.</translation>
</message>
<message>
<source>This is not a .safetensors, .npz, .weights.h5 or .keras file.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is not a finite number.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is what depth is for: each layer builds on the features of the one before.</source>
<translation>층을 깊이 쌓는 이유가 이것입니다. 각 층은 앞 층이 찾은 특징을 재료로 씁니다.</translation>
</message>
<message>
<source>This is why an LSTM can learn across long gaps.</source>
<translation>LSTM이 멀리 떨어진 관계를 배울 수 있는 이유입니다.</translation>
</message>
<message>
<source>This is why the forget gate's bias usually starts positive.</source>
<translation>망각 게이트의 편향을 보통 양수로 초기화하는 이유입니다.</translation>
</message>
<message>
<source>This is why the values of the forward pass are kept.</source>
<translation>순전파의 값을 저장해 두는 이유가 이것입니다.</translation>
</message>
<message>
<source>This model has about {count:,} million weights. The limit is {limit} million.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model has an operation that cannot be written for any size of batch.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model has no typed equations. Choose the kind Formula, or the cell Custom.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model learns by a rule of its own, so it has no gradients to train by.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model learns by a rule of its own, without the chain rule.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model needs samples to learn from.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model reads no data, so its task has to be “none”.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs a Hopfield network.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs a WaveNet or a decoder-only Transformer, on the task “A tone”.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs a model with attention.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs a network with a loss at each time step.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs a presentation on a second display.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs a recurrent network.</source>
<translation type="unfinished" />
</message>
<message>
<source>This network has been trained already.</source>
<translation>이 신경망은 미리 학습되어 있습니다.</translation>
</message>
<message>
<source>This neuron has just a weight and a bias. At {{W1}} and {{b1}}, its curve misses the points, with a mean loss of {{loss}}.</source>
<translation>이 뉴런에는 가중치와 편향 하나씩뿐입니다. 그 값이 {{W1}}, {{b1}}일 때 곡선은 점들을 빗나가고, 평균 손실은 {{loss}}입니다.</translation>
</message>
<message>
<source>This number follows from the others. Edit a weight, an input or a target.</source>
<translation type="unfinished" />
</message>
<message>
<source>This number is given. Select a computed value, a gradient or a weight.</source>
<translation type="unfinished" />
</message>
<message>
<source>This number is held, so its formula is set aside until you release it.</source>
<translation type="unfinished" />
</message>
<message>
<source>This outer update, over many episodes, is what taught it to explore.</source>
<translation>수많은 에피소드에 걸친 이 바깥쪽 갱신이 탐험하는 법을 가르쳤습니다.</translation>
</message>
<message>
<source>This page is for models with attention.</source>
<translation type="unfinished" />
</message>
<message>
<source>This page is for recurrent networks.</source>
<translation type="unfinished" />
</message>
<message>
<source>This ravine is steep across and gentle along. So the gradient points mostly at the far wall, and hardly at the minimum.</source>
<translation>이 협곡은 가로로 가파르고 세로로 완만합니다. 그래서 내리막 방향은 최저점보다 맞은편 벽을 향합니다.</translation>
</message>
<message>
<source>This run has no steps yet. Train it first.</source>
<translation type="unfinished" />
</message>
<message>
<source>This scene has no lesson. Record some stops first.</source>
<translation type="unfinished" />
</message>
<message>
<source>This scene has no training data. Type another prompt instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>This scene has no “{panel}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>This state is the last of the window before. It crosses the cut, and its gradient does not.</source>
<translation type="unfinished" />
</message>
<message>
<source>This step</source>
<translation type="unfinished" />
</message>
<message>
<source>This step adds its share to the gradient of a matrix that all steps use.</source>
<translation type="unfinished" />
</message>
<message>
<source>This takes a little while. Which gated cell is quicker depends on the task and the seed.</source>
<translation>시간이 조금 걸립니다. LSTM과 GRU 중 어느 쪽이 빠른지는 과제와 시드에 따라 다릅니다.</translation>
</message>
<message>
<source>This task has no right and wrong answers to count.</source>
<translation type="unfinished" />
</message>
<message>
<source>This task has taken the place of your data. Ctrl+Z brings it back.</source>
<translation type="unfinished" />
</message>
<message>
<source>This task takes no typed input. Edit the numbers in the diagram instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>This was simply added to the sum, so it gets the sum's gradient unchanged.</source>
<translation type="unfinished" />
</message>
<message>
<source>This weight is frozen, so its update is skipped.</source>
<translation type="unfinished" />
</message>
<message>
<source>Three objects</source>
<translation type="unfinished" />
</message>
<message>
<source>Three patterns are stored in one matrix of weights. Two pixels that tend to agree get a positive weight: $W_{ij} = \sum p_i p_j$.</source>
<translation>패턴 세 개가 가중치 행렬 하나에 저장되어 있습니다. 값이 자주 같은 두 픽셀 사이의 가중치는 양수가 됩니다: $W_{ij} = \sum p_i p_j$</translation>
</message>
<message>
<source>Three patterns are stored in the weights. Press Play: unit by unit, the damaged probe falls back into the nearest one. Draw your own, store them, and try again.</source>
<translation>패턴 세 개가 가중치에 저장되어 있습니다. ‘재생’을 누르면 손상된 입력이 한 유닛씩 가장 가까운 패턴으로 돌아갑니다. 직접 그려서 저장하고 다시 해 보세요.</translation>
</message>
<message>
<source>Three runs from one start: single samples, batches of four, and the full batch.</source>
<translation>같은 곳에서 세 실행이 출발합니다. 샘플 하나씩, 네 개씩, 그리고 전체 배치입니다.</translation>
</message>
<message>
<source>Three runs from the same start differ only in the learning rate. One crawls, one arrives, and one overshoots further each time. Press Train.</source>
<translation>같은 곳에서 출발하는 세 실행은 학습률만 다릅니다. 하나는 기어가고, 하나는 도착하고, 하나는 갈수록 더 멀리 지나칩니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Three runs start at the same point of this bowl. Their learning rates are {{learning rate run=1}}, {{learning rate run=2}} and {{learning rate run=3}}. Which arrives first?</source>
<translation>세 실행이 그릇 모양 곡면의 같은 곳에서 출발합니다. 학습률은 각각 {{learning rate run=1}}, {{learning rate run=2}}, {{learning rate run=3}}입니다. 어느 것이 먼저 도착할까요?</translation>
</message>
<message>
<source>Three steps, three losses. At each h the gradient from above meets the one from the future, and each step adds its share to the same weights.</source>
<translation>세 시점에 손실도 셋입니다. 각 h에서 위에서 온 그레디언트와 미래에서 온 그레디언트가 만나고, 시점마다 같은 가중치에 제 몫을 더합니다.</translation>
</message>
<message>
<source>Three tokens come in as the rows of $X$. Each makes a query: what am I looking for?</source>
<translation>토큰 세 개가 $X$의 행으로 들어옵니다. 토큰마다 ‘나는 무엇을 찾는가’를 담은 쿼리를 만듭니다.</translation>
</message>
<message>
<source>Threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Through sigmoid and cross-entropy together, the gradient is probability minus target.</source>
<translation type="unfinished" />
</message>
<message>
<source>Through softmax and cross-entropy together, the gradient is probability minus target.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ticks</source>
<translation type="unfinished" />
</message>
<message>
<source>Ticks a second</source>
<translation type="unfinished" />
</message>
<message>
<source>Ticks of this step</source>
<translation type="unfinished" />
</message>
<message>
<source>Tied output</source>
<translation type="unfinished" />
</message>
<message>
<source>Time series</source>
<translation type="unfinished" />
</message>
<message>
<source>Tiny stories</source>
<translation type="unfinished" />
</message>
<message>
<source>Title</source>
<translation type="unfinished" />
</message>
<message>
<source>Titles, comments and footers set aside: {count:,} (line {lines}).</source>
<translation type="unfinished" />
</message>
<message>
<source>To</source>
<translation type="unfinished" />
</message>
<message>
<source>To fire for each input alone, $b + w_1$ and $b + w_2$ must reach the threshold while $b$ does not. So both weights are positive, and both inputs together fire too.</source>
<translation>입력 하나로 발화하려면 $b + w_1$, $b + w_2$ 모두 임계치에 이르고 $b$는 못 미쳐야 합니다. 그러면 두 가중치가 양수이므로, 둘 다 켜져도 발화하고 맙니다.</translation>
</message>
<message>
<source>To generate, it draws a sample, feeds it back in, and runs again. Out comes a tone at the pitch that it was trained on.</source>
<translation>생성할 때는 샘플 하나를 뽑아 다시 넣고 또 실행합니다. 학습한 것과 같은 높이의 음이 나옵니다.</translation>
</message>
<message>
<source>To go back a step along the cell state, it is only multiplied by the forget gate, {{f t=2}}. No weight matrix is in the way.</source>
<translation>셀 상태를 따라 한 시점 거슬러 갈 때는 망각 게이트 값 {{f t=2}}만 곱합니다. 가중치 행렬은 거치지 않습니다.</translation>
</message>
<message>
<source>To mean 0 and deviation 1, or to the range 0 to 1. Fitted on the training part only</source>
<translation type="unfinished" />
</message>
<message>
<source>To write, it draws a word by its chance, adds it to the text, and runs again. After “anna found the”, several words would fit.</source>
<translation>글을 쓸 때는 확률에 따라 단어를 뽑아 덧붙이고 다시 실행합니다. “anna found the” 뒤에는 여러 단어가 어울립니다.</translation>
</message>
<message>
<source>To write, the trained network reads its own output. From “h” alone, always taking the likeliest character, it goes on: {{answer}}</source>
<translation>글을 쓸 때는 학습된 신경망이 자기 출력을 읽습니다. “h”에서 시작해 늘 가장 유력한 글자를 고르면 이렇게 이어집니다: {{answer}}</translation>
</message>
<message>
<source>Tokens</source>
<translation type="unfinished" />
</message>
<message>
<source>Tolerance</source>
<translation type="unfinished" />
</message>
<message>
<source>Too large</source>
<translation>너무 큼</translation>
</message>
<message>
<source>Too small</source>
<translation>너무 작음</translation>
</message>
<message>
<source>Too small, right, too large</source>
<translation>너무 작게, 알맞게, 너무 크게</translation>
</message>
<message>
<source>Top k</source>
<translation type="unfinished" />
</message>
<message>
<source>Top {shown} of {count}</source>
<translation type="unfinished" />
</message>
<message>
<source>Torch</source>
<translation type="unfinished" />
</message>
<message>
<source>Train</source>
<translation type="unfinished" />
</message>
<message>
<source>Train or stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Train repeats that step. After {{step}} steps the loss is {{loss}}. Click the curve below to go back to any of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Train to fill this in.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trained on “hello world”, it expects “l” after the first “l”, and “o” after the second. The input is the same, but the state is not.</source>
<translation>“hello world”를 학습하면 첫 “l” 뒤에는 “l”을, 둘째 “l” 뒤에는 “o”를 예측합니다. 입력은 같아도 상태가 다르기 때문입니다.</translation>
</message>
<message>
<source>Trained to recall the first input, the second unit writes at the first step, and then keeps its update gate near 1. The held-out loss is {{held-out loss}}.</source>
<translation>첫 입력을 기억하도록 학습하면, 둘째 유닛은 첫 시점에 기록한 뒤 업데이트 게이트를 1 가까이에 둡니다. 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>Trained, it comes close to the best possible strategy. It has learned to explore first and exploit afterwards, from rewards alone.</source>
<translation>학습하고 나면 최적 전략에 가까워집니다. 먼저 탐험하고 나중에 활용하는 법을 보상만으로 배웠습니다.</translation>
</message>
<message>
<source>Training</source>
<translation type="unfinished" />
</message>
<message>
<source>Training finds the same trick. The third unit's input gate opens at the first step only, and its forget gate stays near 1. The held-out loss is {{held-out loss}}.</source>
<translation>학습도 같은 요령을 찾아냅니다. 셋째 유닛의 입력 게이트는 첫 시점에만 열리고, 망각 게이트는 1 가까이에 머뭅니다. 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>Training loss</source>
<translation type="unfinished" />
</message>
<message>
<source>Training loss (dotted: held out)</source>
<translation type="unfinished" />
</message>
<message>
<source>Training taught it how to learn from examples. That is meta-learning.</source>
<translation>예시에서 배우는 방법을 학습한 것입니다. 이것이 메타 학습입니다.</translation>
</message>
<message>
<source>Training up to this stop…</source>
<translation type="unfinished" />
</message>
<message>
<source>Transformer</source>
<translation type="unfinished" />
</message>
<message>
<source>Truncate at</source>
<translation type="unfinished" />
</message>
<message>
<source>Truncated BPTT</source>
<translation>절단 시간펼침 역전파</translation>
</message>
<message>
<source>Try it as a student</source>
<translation type="unfinished" />
</message>
<message>
<source>Try the exercise, or go back</source>
<translation type="unfinished" />
</message>
<message>
<source>Twice as many steps, and still {{weight count}} weights. The same network reads a sequence of any length.</source>
<translation>길이가 두 배가 되어도 가중치는 그대로 {{weight count}}개입니다. 같은 신경망으로 어떤 길이의 시퀀스든 읽습니다.</translation>
</message>
<message>
<source>Two</source>
<translation type="unfinished" />
</message>
<message>
<source>Two biases place one bump, and the data has two hills. The start decides which hill the bump settles on. Press Train.</source>
<translation>편향 두 개가 봉우리 하나의 자리를 정하는데, 데이터에는 언덕이 둘 있습니다. 어느 언덕에 자리 잡을지는 출발점이 정합니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Two gradients meet at $h_2$: one from the future, and now one from its own output. They add up to {{gradient h t=2}}.</source>
<translation>$h_2$에서 두 그레디언트가 만납니다. 미래에서 온 것에 제 출력에서 온 것을 더하면 {{gradient h t=2}}입니다.</translation>
</message>
<message>
<source>Two hidden layers bend the boundary round both arms. Press Train, then click anywhere on the loss curve to step through that moment.</source>
<translation>은닉층 두 개가 경계를 구부려 두 나선을 감쌉니다. ‘학습’을 누른 뒤 손실 곡선의 아무 곳이나 클릭하면 그 순간을 하나씩 따라갈 수 있습니다.</translation>
</message>
<message>
<source>Two hidden units are enough in principle. Spare ones make the answer easier to find.</source>
<translation>원리상 은닉 유닛은 두 개면 됩니다. 여분이 있으면 답을 찾기가 쉬워집니다.</translation>
</message>
<message>
<source>Two inputs, two hidden units, two outputs. We follow every number of one training step, towards the targets {{target}}.</source>
<translation>입력, 은닉 유닛, 출력이 두 개씩입니다. 목푯값은 {{target}}입니다. 학습 한 스텝의 모든 수를 따라가 봅시다.</translation>
</message>
<message>
<source>Two more inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>Two of 50 numbers are flagged, and their sum is asked for at the end. Always guessing the mean has a loss of $1/6$.</source>
<translation>수 50개 중 둘에 표시가 있고, 마지막에 그 합을 묻습니다. 늘 평균으로 답하면 손실은 $1/6$입니다.</translation>
</message>
<message>
<source>Two of 50 numbers are flagged, and their sum is asked for at the end. Guessing scores 1/6. The RNN stays there, and the LSTM and the GRU get past it. Press Train.</source>
<translation>수 50개 중 둘에 표시가 있고, 마지막에 그 합을 묻습니다. 찍으면 손실이 1/6입니다. RNN은 거기에 머물고, LSTM과 GRU는 넘어섭니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Two spirals</source>
<translation>두 나선</translation>
</message>
<message>
<source>Two spirals, wound into each other. Can {{weight count}} weights bend a boundary round both arms?</source>
<translation>두 나선이 서로 감겨 있습니다. 가중치 {{weight count}}개로 두 나선을 감싸는 경계를 만들 수 있을까요?</translation>
</message>
<message>
<source>Two stacked layers predict the next value at every step. The end of the series is held out. Press Train.</source>
<translation>두 층을 쌓아 시점마다 다음 값을 예측합니다. 시계열의 끝부분은 검증용으로 떼어 둡니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Type a new value</source>
<translation type="unfinished" />
</message>
<message>
<source>Type a prompt, such as “{prompt}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Type a row's inputs, then Enter</source>
<translation type="unfinished" />
</message>
<message>
<source>Type a value for each of: {names}</source>
<translation type="unfinished" />
</message>
<message>
<source>Type an input</source>
<translation type="unfinished" />
</message>
<message>
<source>Type an input first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Type an input, then Enter</source>
<translation type="unfinished" />
</message>
<message>
<source>Type another word of the letters a to f, and open any box.</source>
<translation>a부터 f까지의 글자로 된 다른 단어를 입력하고, 아무 상자나 열어 보세요.</translation>
</message>
<message>
<source>Type finite numbers, {width} for each step. One step could be:{example}</source>
<translation type="unfinished" />
</message>
<message>
<source>Type numbers with spaces between them, such as 0.5 -1 0.2.</source>
<translation type="unfinished" />
</message>
<message>
<source>Type numbers, then Enter</source>
<translation type="unfinished" />
</message>
<message>
<source>Type your name, then Enter. It picks your own numbers.</source>
<translation type="unfinished" />
</message>
<message>
<source>Typed numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>Undo</source>
<translation type="unfinished" />
</message>
<message>
<source>Undo {change}</source>
<translation type="unfinished" />
</message>
<message>
<source>Unfreeze</source>
<translation type="unfinished" />
</message>
<message>
<source>Unit by unit, the damage is voted away. Watch the energy.</source>
<translation>한 유닛씩, 투표로 손상이 지워집니다. 에너지를 보세요.</translation>
</message>
<message>
<source>Units per layer, inputs first</source>
<translation type="unfinished" />
</message>
<message>
<source>Units that agree in a pattern get a positive link, and others a negative. The mean of this over the n patterns takes W to the sum of them all.</source>
<translation type="unfinished" />
</message>
<message>
<source>Units, counted from 1</source>
<translation type="unfinished" />
</message>
<message>
<source>Unpacked, it is larger than the limit of {limit} MB.</source>
<translation type="unfinished" />
</message>
<message>
<source>Unsaved changes</source>
<translation type="unfinished" />
</message>
<message>
<source>Untrained, it earns about as much as pulling at random.</source>
<translation>학습 전에는 아무렇게나 당길 때와 보상이 비슷합니다.</translation>
</message>
<message>
<source>Up</source>
<translation type="unfinished" />
</message>
<message>
<source>Up to ten letters are to be reversed. Now the decoder may look back at every encoder step. Untrained, it looks at all of them alike.</source>
<translation>글자를 열 개까지 뒤집는 과제입니다. 이제 디코더는 인코더의 모든 시점을 되돌아볼 수 있습니다. 학습 전에는 모두 고르게 봅니다.</translation>
</message>
<message>
<source>Up to {most} runs can be compared. Take another out first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Update</source>
<translation type="unfinished" />
</message>
<message>
<source>Update early</source>
<translation type="unfinished" />
</message>
<message>
<source>Updates</source>
<translation type="unfinished" />
</message>
<message>
<source>Updating too early</source>
<translation>너무 이른 갱신</translation>
</message>
<message>
<source>Use this data</source>
<translation type="unfinished" />
</message>
<message>
<source>Value</source>
<translation type="unfinished" />
</message>
<message>
<source>Vanishing and exploding gradients</source>
<translation>그레디언트 소실과 폭발</translation>
</message>
<message>
<source>Vectors of {fewer} and of {more} numbers meet here. A matrix, as in W x, changes a size.</source>
<translation type="unfinished" />
</message>
<message>
<source>Video of a range of ticks</source>
<translation type="unfinished" />
</message>
<message>
<source>Video of this run's training</source>
<translation type="unfinished" />
</message>
<message>
<source>Vocabulary</source>
<translation type="unfinished" />
</message>
<message>
<source>WAV sound (*.wav)</source>
<translation type="unfinished" />
</message>
<message>
<source>Wait</source>
<translation type="unfinished" />
</message>
<message>
<source>Walk here tick by tick</source>
<translation type="unfinished" />
</message>
<message>
<source>WaveNet</source>
<translation>WaveNet</translation>
</message>
<message>
<source>WaveNet needs sequences with a target at every position</source>
<translation type="unfinished" />
</message>
<message>
<source>WaveNet predicts sound one sample at a time. Each amplitude becomes one of 32 classes, spaced more finely near silence by the µ-law.</source>
<translation>WaveNet은 소리를 한 샘플씩 예측합니다. 진폭은 클래스 32개 중 하나가 되는데, µ-법칙에 따라 작은 소리일수록 촘촘히 나눕니다.</translation>
</message>
<message>
<source>Waveform</source>
<translation type="unfinished" />
</message>
<message>
<source>We start from a damaged copy. One unit at a time adds up the votes of all the others, and takes the sign of that sum.</source>
<translation>손상된 패턴에서 시작합니다. 유닛이 하나씩 차례로 다른 유닛들의 표를 모두 더해, 그 합의 부호를 따릅니다.</translation>
</message>
<message>
<source>Weight size (RMS)</source>
<translation type="unfinished" />
</message>
<message>
<source>Weight sizes</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights (*.safetensors *.npz *.weights.h5 *.keras);;All files (*)</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights are saved as .safetensors or .npz.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights of the {where}{shared}</source>
<translation type="unfinished" />
</message>
<message>
<source>What</source>
<translation type="unfinished" />
</message>
<message>
<source>What came before and what comes after are laid end to end.</source>
<translation type="unfinished" />
</message>
<message>
<source>What is left of the whole.</source>
<translation type="unfinished" />
</message>
<message>
<source>What the block found is joined onto its input, so nothing is overwritten.</source>
<translation type="unfinished" />
</message>
<message>
<source>What was subtracted gets the gradient with its sign flipped.</source>
<translation type="unfinished" />
</message>
<message>
<source>What “{token}” looks at</source>
<translation type="unfinished" />
</message>
<message>
<source>What “{token}” looks at. Click another row.</source>
<translation type="unfinished" />
</message>
<message>
<source>What “{word}” looks at. Click another word.</source>
<translation type="unfinished" />
</message>
<message>
<source>When a loss grows or swings, lower the learning rate first.</source>
<translation>손실이 커지거나 출렁이면 학습률부터 낮춰 보세요.</translation>
</message>
<message>
<source>Where the forget gate's bias starts</source>
<translation type="unfinished" />
</message>
<message>
<source>Wherever a value is used twice, its gradients add.</source>
<translation>한 값이 두 번 쓰인 곳에서는 언제나 그레디언트를 더합니다.</translation>
</message>
<message>
<source>Whether a row names the columns</source>
<translation type="unfinished" />
</message>
<message>
<source>Whether reaching the threshold is enough</source>
<translation type="unfinished" />
</message>
<message>
<source>Whether the target is a quantity, or names a class</source>
<translation type="unfinished" />
</message>
<message>
<source>Which state the update gate lets through. PyTorch: the old</source>
<translation type="unfinished" />
</message>
<message>
<source>Who bites whom? With no positions, attention sees only a bag of words. Even after training, the chance that “dog” is the subject is {{Y[1, 2]}}.</source>
<translation>누가 누구를 물까요? 위치가 없으면 어텐션에는 순서 없는 단어 묶음만 보입니다. 학습한 뒤에도 “dog”가 주어일 확률은 {{Y[1, 2]}}입니다.</translation>
</message>
<message>
<source>Who does what</source>
<translation type="unfinished" />
</message>
<message>
<source>Who remembers for 50 steps?</source>
<translation>누가 50시점을 기억할까?</translation>
</message>
<message>
<source>Why a bias</source>
<translation>편향이 필요한 이유</translation>
</message>
<message>
<source>Why activations must bend</source>
<translation>활성화 함수가 휘어야 하는 이유</translation>
</message>
<message>
<source>Width</source>
<translation type="unfinished" />
</message>
<message>
<source>Window</source>
<translation type="unfinished" />
</message>
<message>
<source>Wipe the pen's marks</source>
<translation type="unfinished" />
</message>
<message>
<source>With a bias</source>
<translation>편향 있음</translation>
</message>
<message>
<source>With a bias it gets {{accuracy run=1}} right. Without one it is stuck at {{accuracy run=2}}: only a bias can lift the zero input over the threshold.</source>
<translation>편향이 있으면 정확도가 {{accuracy run=1}}이고, 없으면 {{accuracy run=2}}에 머뭅니다. 입력이 0일 때 합을 임계치 위로 올릴 수 있는 것은 편향뿐입니다.</translation>
</message>
<message>
<source>With a seed, each student has their own numbers. Give their names.</source>
<translation type="unfinished" />
</message>
<message>
<source>With a seed, each student's name picks their own round weights</source>
<translation type="unfinished" />
</message>
<message>
<source>With a single hidden unit there is just one line again. The same training gets only {{accuracy}} right.</source>
<translation>은닉 유닛이 하나뿐이면 다시 직선 하나입니다. 똑같이 학습해도 정확도는 겨우 {{accuracy}}입니다.</translation>
</message>
<message>
<source>With a temperature, each character is drawn by its chance. At a high one, an unlikely draw can lead it astray: {{answer}}</source>
<translation>온도를 주면 글자를 확률에 따라 뽑습니다. 온도가 높으면 엉뚱한 글자가 뽑혀 길을 잃기도 합니다: {{answer}}</translation>
</message>
<message>
<source>With kernel size k, it is (k − 1) times the sum of the dilations, plus one.</source>
<translation>커널 크기가 k일 때 수용 영역은 팽창률의 합에 (k − 1)을 곱하고 1을 더한 값입니다.</translation>
</message>
<message>
<source>With no bias, the input (0, 0) sums to 0 whatever the weights. It can never be right.</source>
<translation type="unfinished" />
</message>
<message>
<source>With no gradient, the first layer keeps its random weights for ever.</source>
<translation>그레디언트가 없으니 첫 층은 처음의 무작위 가중치에서 영영 벗어나지 못합니다.</translation>
</message>
<message>
<source>With no softmax the scores are the weights, and masked ones are set to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>With no target there is no gradient.</source>
<translation type="unfinished" />
</message>
<message>
<source>With none, each line is one cell</source>
<translation type="unfinished" />
</message>
<message>
<source>With positions, {{held-out exact run=1}} of held-out sentences are labelled correctly. Without them, {{held-out exact run=2}}.</source>
<translation>검증 문장을 맞힌 비율은 위치가 있으면 {{held-out exact run=1}}, 없으면 {{held-out exact run=2}}입니다.</translation>
</message>
<message>
<source>With published weights, a stop has a prompt and no training.</source>
<translation type="unfinished" />
</message>
<message>
<source>With the new weights, the same input sums to {{z}}, and the neuron stays silent. It has learned from its mistake.</source>
<translation>새 가중치로는 같은 입력의 합이 {{z}}입니다. 이제 발화하지 않습니다. 실수에서 배운 것입니다.</translation>
</message>
<message>
<source>With the reset gate shut, the candidate depends on the new input alone.</source>
<translation>리셋 게이트가 닫히면 후보 값은 새 입력만으로 정해집니다.</translation>
</message>
<message>
<source>With the table, order counts. In “man bites dog”, the chance that “dog” is the subject drops to {{Y[3, 2]}}.</source>
<translation>표를 더하면 순서가 의미를 갖습니다. “man bites dog”에서 “dog”가 주어일 확률은 {{Y[3, 2]}}까지 떨어집니다.</translation>
</message>
<message>
<source>With untrained weights, the same network gets {{held-out accuracy}}, which is about what guessing gets.</source>
<translation>학습하지 않은 가중치로는 같은 신경망의 정확도가 {{held-out accuracy}}입니다. 찍는 것과 비슷합니다.</translation>
</message>
<message>
<source>Without</source>
<translation>편향 없음</translation>
</message>
<message>
<source>Without a bias, what is the sum for the input {{x}}? $z = {{z}}$</source>
<translation>편향이 없을 때 입력 {{x}}의 합은 얼마일까요? $z = {{z}}$</translation>
</message>
<message>
<source>Without clipping, descent comes to the foot of the cliff. There the gradient's length is suddenly {{gradient length}}.</source>
<translation>클리핑 없이 내려가다 절벽 아래에 닿았습니다. 여기서 그레디언트의 크기가 갑자기 {{gradient length}}까지 치솟습니다.</translation>
</message>
<message>
<source>Without dilation, the same four layers and {{weight count}} weights see only a few samples. Their reach grows by just one for each layer.</source>
<translation>팽창이 없으면 같은 네 층, 같은 가중치 {{weight count}}개로도 샘플 몇 개밖에 보지 못합니다. 수용 영역이 층마다 하나씩만 늘어납니다.</translation>
</message>
<message>
<source>Without softmax, the raw scores are the weights. The output is no longer a mean of the values: the same number is now {{Z[1, 2]}}.</source>
<translation>소프트맥스가 없으면 점수가 그대로 가중치입니다. 출력은 더 이상 밸류의 평균이 아니어서, 같은 자리의 수가 {{Z[1, 2]}}입니다.</translation>
</message>
<message>
<source>Word meanings</source>
<translation type="unfinished" />
</message>
<message>
<source>Words</source>
<translation type="unfinished" />
</message>
<message>
<source>Work out the loss for every pair, and you get a landscape. The arrow points against the gradient: the steepest way down.</source>
<translation>모든 조합에서 손실을 구하면 지형이 됩니다. 화살표는 그레디언트의 반대쪽, 곧 가장 가파른 내리막을 가리킵니다.</translation>
</message>
<message>
<source>Worksheet and answer key…</source>
<translation type="unfinished" />
</message>
<message>
<source>Write both matrices as one, acting on [h; x]</source>
<translation type="unfinished" />
</message>
<message>
<source>Wrong: a later weight was updated before the gradient had gone back through it.</source>
<translation type="unfinished" />
</message>
<message>
<source>XNOR</source>
<translation type="unfinished" />
</message>
<message>
<source>XOR</source>
<translation type="unfinished" />
</message>
<message>
<source>XOR fires when exactly one input is on. Try to draw one straight line with a colour on each side: there is none.</source>
<translation>XOR는 입력이 하나만 켜졌을 때 발화합니다. 두 색을 가르는 직선을 그어 보세요. 그런 직선은 없습니다.</translation>
</message>
<message>
<source>XOR points</source>
<translation type="unfinished" />
</message>
<message>
<source>XOR with a hidden layer</source>
<translation>은닉층으로 푸는 XOR</translation>
</message>
<message>
<source>Xavier</source>
<translation type="unfinished" />
</message>
<message>
<source>Yes</source>
<translation type="unfinished" />
</message>
<message>
<source>Your data</source>
<translation type="unfinished" />
</message>
<message>
<source>Your name</source>
<translation type="unfinished" />
</message>
<message>
<source>Your own</source>
<translation>직접 만들기</translation>
</message>
<message>
<source>Zero</source>
<translation type="unfinished" />
</message>
<message>
<source>Zeros</source>
<translation type="unfinished" />
</message>
<message>
<source>Zoom in</source>
<translation type="unfinished" />
</message>
<message>
<source>Zoom out</source>
<translation type="unfinished" />
</message>
<message>
<source>`tickgrad scenes` lists the bundled ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>a Hopfield network needs probes and patterns of one size, up to {most}</source>
<translation type="unfinished" />
</message>
<message>
<source>a perceptron needs one row of inputs and one target for each sample</source>
<translation type="unfinished" />
</message>
<message>
<source>absolute value</source>
<translation type="unfinished" />
</message>
<message>
<source>add</source>
<translation type="unfinished" />
</message>
<message>
<source>add &amp; norm</source>
<translation type="unfinished" />
</message>
<message>
<source>add a blank</source>
<translation type="unfinished" />
</message>
<message>
<source>add a point</source>
<translation type="unfinished" />
</message>
<message>
<source>add a run</source>
<translation type="unfinished" />
</message>
<message>
<source>after</source>
<translation type="unfinished" />
</message>
<message>
<source>after the skips</source>
<translation type="unfinished" />
</message>
<message>
<source>all weights</source>
<translation type="unfinished" />
</message>
<message>
<source>all {columns} steps</source>
<translation type="unfinished" />
</message>
<message>
<source>along c alone</source>
<translation type="unfinished" />
</message>
<message>
<source>an MLP needs one row of inputs for each sample, not a sequence</source>
<translation type="unfinished" />
</message>
<message>
<source>as a row</source>
<translation type="unfinished" />
</message>
<message>
<source>as a vector</source>
<translation type="unfinished" />
</message>
<message>
<source>attention</source>
<translation type="unfinished" />
</message>
<message>
<source>attention block</source>
<translation type="unfinished" />
</message>
<message>
<source>attention weights</source>
<translation type="unfinished" />
</message>
<message>
<source>attention's output</source>
<translation type="unfinished" />
</message>
<message>
<source>backward</source>
<translation type="unfinished" />
</message>
<message>
<source>backward direction</source>
<translation type="unfinished" />
</message>
<message>
<source>before</source>
<translation type="unfinished" />
</message>
<message>
<source>biases</source>
<translation type="unfinished" />
</message>
<message>
<source>both directions</source>
<translation type="unfinished" />
</message>
<message>
<source>byte {start} is not UTF-8 text; a scene is a JSON file saved as UTF-8</source>
<translation type="unfinished" />
</message>
<message>
<source>candidate</source>
<translation type="unfinished" />
</message>
<message>
<source>candidate's sum</source>
<translation type="unfinished" />
</message>
<message>
<source>cannot be read: {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>cannot be read: {strerror}</source>
<translation type="unfinished" />
</message>
<message>
<source>cannot be written: {strerror}</source>
<translation type="unfinished" />
</message>
<message>
<source>carried</source>
<translation type="unfinished" />
</message>
<message>
<source>category</source>
<translation type="unfinished" />
</message>
<message>
<source>causal attention</source>
<translation type="unfinished" />
</message>
<message>
<source>causal convolution</source>
<translation type="unfinished" />
</message>
<message>
<source>causal taps</source>
<translation type="unfinished" />
</message>
<message>
<source>cell body</source>
<translation type="unfinished" />
</message>
<message>
<source>cell update</source>
<translation type="unfinished" />
</message>
<message>
<source>chain a scene</source>
<translation type="unfinished" />
</message>
<message>
<source>check answers</source>
<translation type="unfinished" />
</message>
<message>
<source>choice</source>
<translation type="unfinished" />
</message>
<message>
<source>choose the compared runs</source>
<translation type="unfinished" />
</message>
<message>
<source>clip</source>
<translation type="unfinished" />
</message>
<message>
<source>clipping</source>
<translation type="unfinished" />
</message>
<message>
<source>column {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>computed</source>
<translation type="unfinished" />
</message>
<message>
<source>constant</source>
<translation type="unfinished" />
</message>
<message>
<source>context</source>
<translation type="unfinished" />
</message>
<message>
<source>cosine</source>
<translation type="unfinished" />
</message>
<message>
<source>count</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-attention</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-entropy</source>
<translation type="unfinished" />
</message>
<message>
<source>cut</source>
<translation type="unfinished" />
</message>
<message>
<source>date</source>
<translation type="unfinished" />
</message>
<message>
<source>dec</source>
<translation type="unfinished" />
</message>
<message>
<source>decoder</source>
<translation type="unfinished" />
</message>
<message>
<source>decoder block</source>
<translation type="unfinished" />
</message>
<message>
<source>decoder input</source>
<translation type="unfinished" />
</message>
<message>
<source>decoder output</source>
<translation type="unfinished" />
</message>
<message>
<source>delete a point</source>
<translation type="unfinished" />
</message>
<message>
<source>delete a stop</source>
<translation type="unfinished" />
</message>
<message>
<source>dense block</source>
<translation type="unfinished" />
</message>
<message>
<source>difference</source>
<translation type="unfinished" />
</message>
<message>
<source>dilation {dilation:g}</source>
<translation type="unfinished" />
</message>
<message>
<source>drag, type or paste</source>
<translation type="unfinished" />
</message>
<message>
<source>drawn at T = {temperature:g}</source>
<translation type="unfinished" />
</message>
<message>
<source>dropout</source>
<translation type="unfinished" />
</message>
<message>
<source>e is raised to this power.</source>
<translation type="unfinished" />
</message>
<message>
<source>each batch</source>
<translation type="unfinished" />
</message>
<message>
<source>each sample should have shape {shape}</source>
<translation type="unfinished" />
</message>
<message>
<source>each side must be from {low} to {high} pixels</source>
<translation type="unfinished" />
</message>
<message>
<source>edit a stop</source>
<translation type="unfinished" />
</message>
<message>
<source>edit the exercise</source>
<translation type="unfinished" />
</message>
<message>
<source>edited in the file</source>
<translation type="unfinished" />
</message>
<message>
<source>embedding</source>
<translation type="unfinished" />
</message>
<message>
<source>enc</source>
<translation type="unfinished" />
</message>
<message>
<source>encoder</source>
<translation type="unfinished" />
</message>
<message>
<source>encoder block</source>
<translation type="unfinished" />
</message>
<message>
<source>encoder input</source>
<translation type="unfinished" />
</message>
<message>
<source>encoder output</source>
<translation type="unfinished" />
</message>
<message>
<source>energy</source>
<translation type="unfinished" />
</message>
<message>
<source>equation for</source>
<translation type="unfinished" />
</message>
<message>
<source>equation for h</source>
<translation type="unfinished" />
</message>
<message>
<source>equation for n</source>
<translation type="unfinished" />
</message>
<message>
<source>equation for r</source>
<translation type="unfinished" />
</message>
<message>
<source>equation for z</source>
<translation type="unfinished" />
</message>
<message>
<source>error</source>
<translation type="unfinished" />
</message>
<message>
<source>exponential</source>
<translation type="unfinished" />
</message>
<message>
<source>extra features need samples of two inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>fed-back input</source>
<translation type="unfinished" />
</message>
<message>
<source>feed-forward</source>
<translation type="unfinished" />
</message>
<message>
<source>fields</source>
<translation type="unfinished" />
</message>
<message>
<source>filter convolution</source>
<translation type="unfinished" />
</message>
<message>
<source>forget</source>
<translation type="unfinished" />
</message>
<message>
<source>forget gate</source>
<translation type="unfinished" />
</message>
<message>
<source>forget gate's sum</source>
<translation type="unfinished" />
</message>
<message>
<source>forward</source>
<translation type="unfinished" />
</message>
<message>
<source>forward direction</source>
<translation type="unfinished" />
</message>
<message>
<source>gate</source>
<translation type="unfinished" />
</message>
<message>
<source>gate convolution</source>
<translation type="unfinished" />
</message>
<message>
<source>gated unit</source>
<translation type="unfinished" />
</message>
<message>
<source>go to a stop</source>
<translation type="unfinished" />
</message>
<message>
<source>gradient</source>
<translation type="unfinished" />
</message>
<message>
<source>gradient descent</source>
<translation type="unfinished" />
</message>
<message>
<source>gradient size</source>
<translation type="unfinished" />
</message>
<message>
<source>gradient's sign</source>
<translation type="unfinished" />
</message>
<message>
<source>greedy choice</source>
<translation type="unfinished" />
</message>
<message>
<source>hard choice</source>
<translation type="unfinished" />
</message>
<message>
<source>has no answers</source>
<translation type="unfinished" />
</message>
<message>
<source>has no model.safetensors. Other kinds of weights are not read, as they can hold code.</source>
<translation type="unfinished" />
</message>
<message>
<source>has no tensor {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>has shape {shape}, but the first has {first}</source>
<translation type="unfinished" />
</message>
<message>
<source>has shape {shape}, but the model needs {needed}.{hint}</source>
<translation type="unfinished" />
</message>
<message>
<source>has too many numbers to list</source>
<translation type="unfinished" />
</message>
<message>
<source>has {shape:,} steps; the limit is {most:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>has {shape} numbers for each token, but {count} are named</source>
<translation type="unfinished" />
</message>
<message>
<source>head</source>
<translation type="unfinished" />
</message>
<message>
<source>heads joined</source>
<translation type="unfinished" />
</message>
<message>
<source>held</source>
<translation type="unfinished" />
</message>
<message>
<source>held out</source>
<translation type="unfinished" />
</message>
<message>
<source>held-out</source>
<translation type="unfinished" />
</message>
<message>
<source>hidden layer</source>
<translation type="unfinished" />
</message>
<message>
<source>hidden state</source>
<translation type="unfinished" />
</message>
<message>
<source>hold {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>hold {node}</source>
<translation type="unfinished" />
</message>
<message>
<source>holds a number with too many digits</source>
<translation type="unfinished" />
</message>
<message>
<source>import {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>input</source>
<translation type="unfinished" />
</message>
<message>
<source>input and target</source>
<translation type="unfinished" />
</message>
<message>
<source>input gate</source>
<translation type="unfinished" />
</message>
<message>
<source>input gate's sum</source>
<translation type="unfinished" />
</message>
<message>
<source>input mask</source>
<translation type="unfinished" />
</message>
<message>
<source>inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>inputs and weights</source>
<translation type="unfinished" />
</message>
<message>
<source>inputs × weights</source>
<translation type="unfinished" />
</message>
<message>
<source>is a damaged packed array: its shape, type and zlib data do not agree</source>
<translation type="unfinished" />
</message>
<message>
<source>is damaged or cut short ({cause})</source>
<translation type="unfinished" />
</message>
<message>
<source>is larger than the limit of {most} MB</source>
<translation type="unfinished" />
</message>
<message>
<source>is missing</source>
<translation type="unfinished" />
</message>
<message>
<source>is nested too deeply to be a scene</source>
<translation type="unfinished" />
</message>
<message>
<source>is not a folder with scenes in it</source>
<translation type="unfinished" />
</message>
<message>
<source>is not the same exercise as the key</source>
<translation type="unfinished" />
</message>
<message>
<source>is not valid JSON</source>
<translation type="unfinished" />
</message>
<message>
<source>is your own copy. Give the students' copy another name.</source>
<translation type="unfinished" />
</message>
<message>
<source>is {version}, but this Tickgrad reads up to {format}. Install a newer one.</source>
<translation type="unfinished" />
</message>
<message>
<source>its change</source>
<translation type="unfinished" />
</message>
<message>
<source>its gradient</source>
<translation type="unfinished" />
</message>
<message>
<source>join</source>
<translation type="unfinished" />
</message>
<message>
<source>kept memory</source>
<translation type="unfinished" />
</message>
<message>
<source>kept state</source>
<translation type="unfinished" />
</message>
<message>
<source>key mask</source>
<translation type="unfinished" />
</message>
<message>
<source>keys</source>
<translation type="unfinished" />
</message>
<message>
<source>last target</source>
<translation type="unfinished" />
</message>
<message>
<source>last value</source>
<translation type="unfinished" />
</message>
<message>
<source>layer</source>
<translation type="unfinished" />
</message>
<message>
<source>layer norm</source>
<translation type="unfinished" />
</message>
<message>
<source>load {file}</source>
<translation type="unfinished" />
</message>
<message>
<source>logarithm</source>
<translation type="unfinished" />
</message>
<message>
<source>long-term memory</source>
<translation type="unfinished" />
</message>
<message>
<source>loss</source>
<translation type="unfinished" />
</message>
<message>
<source>loss {loss}</source>
<translation type="unfinished" />
</message>
<message>
<source>mask</source>
<translation type="unfinished" />
</message>
<message>
<source>masked self-attention</source>
<translation type="unfinished" />
</message>
<message>
<source>maximum</source>
<translation type="unfinished" />
</message>
<message>
<source>mean gradient</source>
<translation type="unfinished" />
</message>
<message>
<source>mean over the batch</source>
<translation type="unfinished" />
</message>
<message>
<source>mean square</source>
<translation type="unfinished" />
</message>
<message>
<source>mean squared error</source>
<translation type="unfinished" />
</message>
<message>
<source>memory</source>
<translation type="unfinished" />
</message>
<message>
<source>minimum</source>
<translation type="unfinished" />
</message>
<message>
<source>mixing</source>
<translation type="unfinished" />
</message>
<message>
<source>momentum step</source>
<translation type="unfinished" />
</message>
<message>
<source>move a point</source>
<translation type="unfinished" />
</message>
<message>
<source>move a stop</source>
<translation type="unfinished" />
</message>
<message>
<source>must start with {inputs} and end with {outputs} to fit the data</source>
<translation type="unfinished" />
</message>
<message>
<source>needs 1 to {most:,} tokens, and has {count:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>needs a readable tokenizer.json, or vocab.json and merges.txt ({cause})</source>
<translation type="unfinished" />
</message>
<message>
<source>needs a square number of steps, each with that many pixels</source>
<translation type="unfinished" />
</message>
<message>
<source>needs a table, and {count} names for it</source>
<translation type="unfinished" />
</message>
<message>
<source>needs a “folder”, or a “name” such as distilbert/distilgpt2</source>
<translation type="unfinished" />
</message>
<message>
<source>needs a “{key}”: one of {registry}</source>
<translation type="unfinished" />
</message>
<message>
<source>needs inputs and targets of the same shape</source>
<translation type="unfinished" />
</message>
<message>
<source>needs sequences with at least one input for each tag</source>
<translation type="unfinished" />
</message>
<message>
<source>needs sequences; self-attention needs a target at every position</source>
<translation type="unfinished" />
</message>
<message>
<source>needs sequences; with one stack it needs a target at every position</source>
<translation type="unfinished" />
</message>
<message>
<source>needs the shapes of the task “bandit”</source>
<translation type="unfinished" />
</message>
<message>
<source>new</source>
<translation type="unfinished" />
</message>
<message>
<source>new memory</source>
<translation type="unfinished" />
</message>
<message>
<source>new state</source>
<translation type="unfinished" />
</message>
<message>
<source>new weights</source>
<translation type="unfinished" />
</message>
<message>
<source>no such file or bundled scene. {hint}</source>
<translation type="unfinished" />
</message>
<message>
<source>norm</source>
<translation type="unfinished" />
</message>
<message>
<source>not computed</source>
<translation type="unfinished" />
</message>
<message>
<source>not valid JSON ({msg})</source>
<translation type="unfinished" />
</message>
<message>
<source>number</source>
<translation type="unfinished" />
</message>
<message>
<source>off</source>
<translation type="unfinished" />
</message>
<message>
<source>on</source>
<translation type="unfinished" />
</message>
<message>
<source>on or off</source>
<translation type="unfinished" />
</message>
<message>
<source>one to many needs a single input for each sample, not a sequence</source>
<translation type="unfinished" />
</message>
<message>
<source>operations</source>
<translation type="unfinished" />
</message>
<message>
<source>other paths</source>
<translation type="unfinished" />
</message>
<message>
<source>other share</source>
<translation type="unfinished" />
</message>
<message>
<source>others</source>
<translation type="unfinished" />
</message>
<message>
<source>outer product</source>
<translation type="unfinished" />
</message>
<message>
<source>output</source>
<translation type="unfinished" />
</message>
<message>
<source>output gate</source>
<translation type="unfinished" />
</message>
<message>
<source>output gate's sum</source>
<translation type="unfinished" />
</message>
<message>
<source>output layer</source>
<translation type="unfinished" />
</message>
<message>
<source>output scores</source>
<translation type="unfinished" />
</message>
<message>
<source>padding</source>
<translation type="unfinished" />
</message>
<message>
<source>padding mask</source>
<translation type="unfinished" />
</message>
<message>
<source>perceptron rule</source>
<translation type="unfinished" />
</message>
<message>
<source>points at a run or a step that is not there</source>
<translation type="unfinished" />
</message>
<message>
<source>policy loss</source>
<translation type="unfinished" />
</message>
<message>
<source>positions</source>
<translation type="unfinished" />
</message>
<message>
<source>power</source>
<translation type="unfinished" />
</message>
<message>
<source>previous targets</source>
<translation type="unfinished" />
</message>
<message>
<source>probe</source>
<translation type="unfinished" />
</message>
<message>
<source>product</source>
<translation type="unfinished" />
</message>
<message>
<source>projections</source>
<translation type="unfinished" />
</message>
<message>
<source>queries</source>
<translation type="unfinished" />
</message>
<message>
<source>quotient</source>
<translation type="unfinished" />
</message>
<message>
<source>recall error</source>
<translation type="unfinished" />
</message>
<message>
<source>record a stop</source>
<translation type="unfinished" />
</message>
<message>
<source>recurrent weights × {factor}</source>
<translation type="unfinished" />
</message>
<message>
<source>remove a blank</source>
<translation type="unfinished" />
</message>
<message>
<source>remove a run</source>
<translation type="unfinished" />
</message>
<message>
<source>reset</source>
<translation type="unfinished" />
</message>
<message>
<source>reset gate</source>
<translation type="unfinished" />
</message>
<message>
<source>reset gate's sum</source>
<translation type="unfinished" />
</message>
<message>
<source>residual</source>
<translation type="unfinished" />
</message>
<message>
<source>residual sum</source>
<translation type="unfinished" />
</message>
<message>
<source>right or wrong</source>
<translation type="unfinished" />
</message>
<message>
<source>sampled choice</source>
<translation type="unfinished" />
</message>
<message>
<source>samples</source>
<translation type="unfinished" />
</message>
<message>
<source>scores</source>
<translation type="unfinished" />
</message>
<message>
<source>seconds</source>
<translation type="unfinished" />
</message>
<message>
<source>self-attention</source>
<translation type="unfinished" />
</message>
<message>
<source>set a value to hold it</source>
<translation type="unfinished" />
</message>
<message>
<source>set the start</source>
<translation type="unfinished" />
</message>
<message>
<source>shared by {uses} time steps</source>
<translation type="unfinished" />
</message>
<message>
<source>short-term memory</source>
<translation type="unfinished" />
</message>
<message>
<source>should be a list of names, such as ["b1"]</source>
<translation type="unfinished" />
</message>
<message>
<source>should be a list of samples, each a list of numbers or a list of steps</source>
<translation type="unfinished" />
</message>
<message>
<source>should be a number, not {value}</source>
<translation type="unfinished" />
</message>
<message>
<source>should be an object with keys</source>
<translation type="unfinished" />
</message>
<message>
<source>should be from 0.1 to 30 ticks a second</source>
<translation type="unfinished" />
</message>
<message>
<source>should be one number that the step computes</source>
<translation type="unfinished" />
</message>
<message>
<source>should be rows of step, seconds and samples</source>
<translation type="unfinished" />
</message>
<message>
<source>should be whole numbers, from 1 to the length of the sequences</source>
<translation type="unfinished" />
</message>
<message>
<source>should describe {count} inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>should end in .csv</source>
<translation type="unfinished" />
</message>
<message>
<source>should end in one of {formats}</source>
<translation type="unfinished" />
</message>
<message>
<source>should have one entry for each of the {count} samples</source>
<translation type="unfinished" />
</message>
<message>
<source>should list runs of the lesson's history, counted from 0</source>
<translation type="unfinished" />
</message>
<message>
<source>sigmoid</source>
<translation type="unfinished" />
</message>
<message>
<source>sin πx₁, sin πx₂</source>
<translation type="unfinished" />
</message>
<message>
<source>sine</source>
<translation type="unfinished" />
</message>
<message>
<source>skip</source>
<translation type="unfinished" />
</message>
<message>
<source>skip sum</source>
<translation type="unfinished" />
</message>
<message>
<source>slope {slope}</source>
<translation type="unfinished" />
</message>
<message>
<source>so far</source>
<translation type="unfinished" />
</message>
<message>
<source>softmax</source>
<translation type="unfinished" />
</message>
<message>
<source>square root</source>
<translation type="unfinished" />
</message>
<message>
<source>squared error</source>
<translation type="unfinished" />
</message>
<message>
<source>start</source>
<translation type="unfinished" />
</message>
<message>
<source>state</source>
<translation type="unfinished" />
</message>
<message>
<source>step {step:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>step {step:,} of {end:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>step {step}</source>
<translation type="unfinished" />
</message>
<message>
<source>steps back from t = {start}</source>
<translation type="unfinished" />
</message>
<message>
<source>steps later</source>
<translation type="unfinished" />
</message>
<message>
<source>steps should rise from 0</source>
<translation type="unfinished" />
</message>
<message>
<source>store the patterns</source>
<translation type="unfinished" />
</message>
<message>
<source>storing</source>
<translation type="unfinished" />
</message>
<message>
<source>sum</source>
<translation type="unfinished" />
</message>
<message>
<source>sum and threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>switch a head off</source>
<translation type="unfinished" />
</message>
<message>
<source>switch a head on</source>
<translation type="unfinished" />
</message>
<message>
<source>tanh</source>
<translation type="unfinished" />
</message>
<message>
<source>tanh of the cell state</source>
<translation type="unfinished" />
</message>
<message>
<source>tanh squeezes each number to between −1 and 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>target</source>
<translation type="unfinished" />
</message>
<message>
<source>target mask</source>
<translation type="unfinished" />
</message>
<message>
<source>targets</source>
<translation type="unfinished" />
</message>
<message>
<source>temperature</source>
<translation type="unfinished" />
</message>
<message>
<source>text</source>
<translation type="unfinished" />
</message>
<message>
<source>the batch's loss</source>
<translation type="unfinished" />
</message>
<message>
<source>the batch's mean gradient</source>
<translation type="unfinished" />
</message>
<message>
<source>the file ends too early; it may have been cut short</source>
<translation type="unfinished" />
</message>
<message>
<source>the file is empty</source>
<translation type="unfinished" />
</message>
<message>
<source>the gradient's length</source>
<translation type="unfinished" />
</message>
<message>
<source>the key “{key}” is given twice</source>
<translation type="unfinished" />
</message>
<message>
<source>the pattern</source>
<translation type="unfinished" />
</message>
<message>
<source>the pattern as ±1</source>
<translation type="unfinished" />
</message>
<message>
<source>the probe</source>
<translation type="unfinished" />
</message>
<message>
<source>the rest</source>
<translation type="unfinished" />
</message>
<message>
<source>the right value is {value}</source>
<translation type="unfinished" />
</message>
<message>
<source>the whole phase</source>
<translation type="unfinished" />
</message>
<message>
<source>there are only {n} units</source>
<translation type="unfinished" />
</message>
<message>
<source>there is no dataset {data}</source>
<translation type="unfinished" />
</message>
<message>
<source>there is no such run</source>
<translation type="unfinished" />
</message>
<message>
<source>this sample</source>
<translation type="unfinished" />
</message>
<message>
<source>this shape needs a sequence of inputs for each sample</source>
<translation type="unfinished" />
</message>
<message>
<source>this shape needs a sequence of targets for each sample</source>
<translation type="unfinished" />
</message>
<message>
<source>this shape needs a target at every step of the input</source>
<translation type="unfinished" />
</message>
<message>
<source>this step's ticks run from 0 to {last}</source>
<translation type="unfinished" />
</message>
<message>
<source>this would be {numbers:,} numbers or so; the limit is {most:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>this would need {count:,} {what}; the limit is {limit:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>threshold {value:g}</source>
<translation type="unfinished" />
</message>
<message>
<source>through the {title}</source>
<translation type="unfinished" />
</message>
<message>
<source>tick {index:,} of {last:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>to the bias</source>
<translation type="unfinished" />
</message>
<message>
<source>to the weights</source>
<translation type="unfinished" />
</message>
<message>
<source>total loss</source>
<translation type="unfinished" />
</message>
<message>
<source>training</source>
<translation type="unfinished" />
</message>
<message>
<source>unchanged</source>
<translation type="unfinished" />
</message>
<message>
<source>unknown {what} “{word}”. {hint}</source>
<translation type="unfinished" />
</message>
<message>
<source>up to {size}</source>
<translation type="unfinished" />
</message>
<message>
<source>update</source>
<translation type="unfinished" />
</message>
<message>
<source>update gate</source>
<translation type="unfinished" />
</message>
<message>
<source>update gate's sum</source>
<translation type="unfinished" />
</message>
<message>
<source>updates</source>
<translation type="unfinished" />
</message>
<message>
<source>updates 1 to {count}</source>
<translation type="unfinished" />
</message>
<message>
<source>used</source>
<translation type="unfinished" />
</message>
<message>
<source>value</source>
<translation type="unfinished" />
</message>
<message>
<source>values</source>
<translation type="unfinished" />
</message>
<message>
<source>values for one batch</source>
<translation type="unfinished" />
</message>
<message>
<source>variable</source>
<translation type="unfinished" />
</message>
<message>
<source>variables</source>
<translation type="unfinished" />
</message>
<message>
<source>velocity</source>
<translation type="unfinished" />
</message>
<message>
<source>via {name}: </source>
<translation type="unfinished" />
</message>
<message>
<source>was</source>
<translation type="unfinished" />
</message>
<message>
<source>weigh</source>
<translation type="unfinished" />
</message>
<message>
<source>weighed old state</source>
<translation type="unfinished" />
</message>
<message>
<source>weighted sum</source>
<translation type="unfinished" />
</message>
<message>
<source>weighted sum of values</source>
<translation type="unfinished" />
</message>
<message>
<source>weights</source>
<translation type="unfinished" />
</message>
<message>
<source>whole batch</source>
<translation type="unfinished" />
</message>
<message>
<source>with no output layer it must be {outputs}, as the targets are</source>
<translation type="unfinished" />
</message>
<message>
<source>with no output layer, h must have the targets' {outputs} numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>without padding</source>
<translation type="unfinished" />
</message>
<message>
<source>write "{key}": "{name}" with "{setting}": "{key2}"</source>
<translation type="unfinished" />
</message>
<message>
<source>you edit it before the update</source>
<translation type="unfinished" />
</message>
<message>
<source>z weighs</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} of its {rows:,} rows were drawn at random, to stay within memory.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} samples{remark}</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} more</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} operations; the last is shown.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} tokens are more than the context of {context}</source>
<translation type="unfinished" />
</message>
<message>
<source>{data}, a slice</source>
<translation type="unfinished" />
</message>
<message>
<source>{done:.0f} of {total:.0f} MB</source>
<translation type="unfinished" />
</message>
<message>
<source>{earlier} earlier shares: </source>
<translation type="unfinished" />
</message>
<message>
<source>{entry} is outside {name}, of shape {shape}</source>
<translation type="unfinished" />
</message>
<message>
<source>{gradient} via {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>{heads} heads do not divide the width of {width}</source>
<translation type="unfinished" />
</message>
<message>
<source>{head} (held)</source>
<translation type="unfinished" />
</message>
<message>
<source>{index} is outside {name}, of shape {shape}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} (before the lesson)</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} could not be downloaded: {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} has no gradient</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} has no time step {step}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} has shape {found}, but config.json calls for {shape}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} holds {kind} numbers. Save the model as float32.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is not a weight that this step updates</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is not computed yet</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is not on this computer yet. To fetch it, run: tickgrad gpt2 {name} --download</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} · rows: {rows:,} · columns: {columns:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>{node} has no such time step or unit</source>
<translation type="unfinished" />
</message>
<message>
<source>{part} loss {loss}</source>
<translation type="unfinished" />
</message>
<message>
<source>{right} of {all} right, at attempt {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{right} of {count} right. </source>
<translation type="unfinished" />
</message>
<message>
<source>{share:.0%} right</source>
<translation type="unfinished" />
</message>
<message>
<source>{shown}. Scroll for more.</source>
<translation type="unfinished" />
</message>
<message>
<source>{source} holds other weights than this scene's. To use them, delete this key.</source>
<translation type="unfinished" />
</message>
<message>
<source>{text} is outside {name}, of shape {shape}</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: none for this task</source>
<translation type="unfinished" />
</message>
<message>
<source>{training:,} samples for training and {held:,} held out, of up to {length:,} steps. The vocabulary has {tokens:,} tokens.</source>
<translation type="unfinished" />
</message>
<message>
<source>{training:,} samples for training and {held:,} held out.</source>
<translation type="unfinished" />
</message>
<message>
<source>{training:,} samples for training and {held:,} held out. The target is “{target}”, from: {inputs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{weight_count:,} weights</source>
<translation type="unfinished" />
</message>
<message>
<source>{what} became {value} ({where}). {advice}</source>
<translation type="unfinished" />
</message>
<message>
<source>µ-law classes</source>
<translation type="unfinished" />
</message>
<message>
<source>½ Σ error²</source>
<translation type="unfinished" />
</message>
<message>
<source>μ, or Adam's β₁</source>
<translation type="unfinished" />
</message>
<message>
<source>“He” or “she”? Just before it chooses, this head puts a weight of {{decoder1.self.head1.A[6, 1]}} on “anna”.</source>
<translation>“he”일까요, “she”일까요? 고르기 직전에 이 헤드가 “anna”에 주는 가중치는 {{decoder1.self.head1.A[6, 1]}}입니다.</translation>
</message>
<message>
<source>“Not” would have to lower the score in one review, and raise it in the other.</source>
<translation>그러려면 “not”이 한 리뷰에서는 점수를 낮추고 다른 리뷰에서는 높여야 합니다.</translation>
</message>
<message>
<source>“The” comes twice, before “cat” and before “mat”. After training, the second one looks back to tell them apart, and {{accuracy}} of guesses are right.</source>
<translation>“the”는 “cat” 앞과 “mat” 앞에 두 번 나옵니다. 학습하고 나면 둘째 “the”가 앞을 돌아보아 둘을 구별하고, 정확도는 {{accuracy}}입니다.</translation>
</message>
<message>
<source>“bank” may be a place or a firm, and only a later word says which. A second cell reads backwards, and both are joined at the output. Compare shows how one direction fails.</source>
<translation>“bank”는 강둑일 수도 은행일 수도 있고, 뒤에 오는 단어를 봐야 압니다. 둘째 셀이 거꾸로 읽고, 출력에서 둘을 잇습니다. ‘비교’에서 한 방향만으로는 실패하는 것을 볼 수 있습니다.</translation>
</message>
<message>
<source>“{name}” cannot be both an input and the target.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no effect on h.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has numbers that are too large to train on.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has only one class, so there is nothing to learn.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has shape {found} in the file, but the model has no such weight.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has shape {found} in the file, but the model needs {needed}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has the type {kind}, which cannot be read.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has {count:,} different values; the limit for classes is {limit:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds no text.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds something that is not a finite number.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds words, so it cannot be predicted as a number.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is defined twice.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is never used.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not defined. The input is x, a matrix begins with a capital, and a learned vector with b or w.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is one of: {known}</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is used before it is defined.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” needs a number, not “{word}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” was read as a spreadsheet's day numbers.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{sign}” cannot stand here.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{sign}” has no meaning here.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{source}” is neither a folder nor a hub name such as distilbert/distilgpt2.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{text}” is not a number.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{text}” should look like h[2] t=3 or gradient W1[1, 2]</source>
<translation type="unfinished" />
</message>
<message>
<source>“{word}” could be {whole} or {decimal}. Leave the comma out.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{word}” is not in the vocabulary, which is: {known}</source>
<translation type="unfinished" />
</message>
<message>
<source>ℓ is the loss of the sample in the diagram. L is the mean over all {batch} samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>↑ to the next {group}</source>
<translation type="unfinished" />
</message>
<message>
<source>→  {tokens}     loss {loss}</source>
<translation type="unfinished" />
</message>
<message>
<source>✓ Right</source>
<translation type="unfinished" />
</message>
<message>
<source>✗ Not yet</source>
<translation type="unfinished" />
</message>
<message>
<source>한국어 (Korean)</source>
<translation type="unfinished" />
</message>
</context>
</TS>
