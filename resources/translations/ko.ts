<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
<name>Tickgrad</name>
<message>
<source>   ·   tanh is saturated (|h| &gt; {saturated}) for {share:.0%} of units</source>
<translation>   ·   유닛의 {share:.0%}에서 tanh 포화(|h| &gt; {saturated})</translation>
</message>
<message>
<source>  ·  shared by {length} time steps</source>
<translation>  ·  시점 {length}개가 공유</translation>
</message>
<message>
<source> (from step {end:,})</source>
<translation> (스텝 {end:,}부터)</translation>
</message>
<message>
<source> Hollow points are held out.</source>
<translation> 속이 빈 점은 검증용입니다.</translation>
</message>
<message>
<source> Matrices are [out, in].</source>
<translation> 행렬은 [출력, 입력] 순서입니다.</translation>
</message>
<message>
<source> Pale values came from the old weights.</source>
<translation> 흐린 값은 이전 가중치로 계산한 것입니다.</translation>
</message>
<message>
<source> The arrow points against the gradient, of length {length}.</source>
<translation> 화살표는 그레디언트(크기 {length})의 반대쪽을 가리킵니다.</translation>
</message>
<message>
<source> The gradient has length {length}.</source>
<translation> 그레디언트의 크기는 {length}입니다.</translation>
</message>
<message>
<source> The largest gradient in any map has size {largest}.</source>
<translation> 모든 행렬에서 가장 큰 그레디언트의 크기는 {largest}입니다.</translation>
</message>
<message>
<source> This is share {position} of {shares}.</source>
<translation> 몫 {shares}개 중 {position}번째입니다.</translation>
</message>
<message>
<source> falls in </source>
<translation> 값이 놓이는 칸: </translation>
</message>
<message>
<source> for each row</source>
<translation> (행마다)</translation>
</message>
<message>
<source> if </source>
<translation> (조건: </translation>
</message>
<message>
<source> in this step's row</source>
<translation> (이 시점의 행에)</translation>
</message>
<message>
<source> of </source>
<translation>, 출처 </translation>
</message>
<message>
<source> where </source>
<translation> (조건: </translation>
</message>
<message>
<source>&amp;Edit</source>
<translation>편집(&amp;E)</translation>
</message>
<message>
<source>&amp;File</source>
<translation>파일(&amp;F)</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>도움말(&amp;H)</translation>
</message>
<message>
<source>&amp;Options</source>
<translation>옵션(&amp;O)</translation>
</message>
<message>
<source>&amp;Present</source>
<translation>발표(&amp;P)</translation>
</message>
<message>
<source>&amp;Step</source>
<translation>진행(&amp;S)</translation>
</message>
<message>
<source>&amp;Train</source>
<translation>학습(&amp;T)</translation>
</message>
<message>
<source>&amp;View</source>
<translation>보기(&amp;V)</translation>
</message>
<message>
<source>(held)</source>
<translation>(고정)</translation>
</message>
<message>
<source>(off)</source>
<translation>(꺼짐)</translation>
</message>
<message>
<source>(pad)</source>
<translation>(패딩)</translation>
</message>
<message>
<source>+ layer</source>
<translation>+ 층</translation>
</message>
<message>
<source>, else </source>
<translation>), 아니면 </translation>
</message>
<message>
<source>, heights on a log scale</source>
<translation>, 높이는 로그 눈금</translation>
</message>
<message>
<source>, not {given}</source>
<translation>, 입력값: {given}</translation>
</message>
<message>
<source>, strongest at {pitch:.0f} Hz</source>
<translation>, {pitch:.0f} Hz에서 가장 강함</translation>
</message>
<message>
<source>, top {top_k}</source>
<translation>, 상위 {top_k}개</translation>
</message>
<message>
<source>0 has no negative power, and a negative number no fractional one.</source>
<translation>0에는 음의 거듭제곱이, 음수에는 분수 거듭제곱이 없습니다.</translation>
</message>
<message>
<source>A GPT is a Transformer's decoder alone. Its one task is to predict the next word, at every position. This one has {{weight count}} weights.</source>
<translation>GPT는 트랜스포머의 디코더만 쓴 것입니다. 하는 일은 위치마다 다음 단어를 예측하는 것뿐입니다. 이 모델의 가중치는 {{weight count}}개입니다.</translation>
</message>
<message>
<source>A GRU has one state and two gates. The reset gate decides how much of the weighted past, $u$, the candidate may see.</source>
<translation>GRU에는 상태 하나와 게이트 둘이 있습니다. 리셋 게이트는 과거의 가중합 $u$를 후보 값이 얼마나 볼지 정합니다.</translation>
</message>
<message>
<source>A Hopfield memory</source>
<translation>홉필드 기억</translation>
</message>
<message>
<source>A Keras script</source>
<translation>Keras 스크립트</translation>
</message>
<message>
<source>A PyTorch script</source>
<translation>PyTorch 스크립트</translation>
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
<translation>{rows} × {columns} 블록은 여기에 들어가지 않습니다. 남은 자리는 {high} × {wide}입니다.</translation>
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
<translation>여기에는 쉼표가 올 수 없습니다. 소수점은 마침표로 쓰세요.</translation>
</message>
<message>
<source>A comparison gives 1 where it holds and 0 elsewhere. No gradient returns this way.</source>
<translation>비교는 성립하면 1, 아니면 0입니다. 이 길로는 그레디언트가 돌아오지 않습니다.</translation>
</message>
<message>
<source>A decoder-only Transformer goes on with a story. Type “anna found the”. To say “she” and to repeat the thing, it has to look several words back. Temperature and top k set how boldly it chooses.</source>
<translation>디코더만 있는 트랜스포머가 이야기를 이어 씁니다. “anna found the”를 입력해 보세요. “she”라고 하고 같은 물건을 다시 말하려면 여러 단어 앞을 보아야 합니다. 온도와 top k는 얼마나 과감하게 고를지를 정합니다.</translation>
</message>
<message>
<source>A formula has no time steps. Give this a plain name.</source>
<translation>수식에는 시점이 없습니다. 시점 표시가 없는 이름을 쓰세요.</translation>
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
<translation>크기가 한도 v보다 큰 그레디언트는 v로 줄입니다. 방향은 그대로입니다.</translation>
</message>
<message>
<source>A held number does not depend on its inputs, so it passes no gradient back to them.</source>
<translation>고정된 숫자는 입력에 의존하지 않으므로 입력 쪽으로 그레디언트를 보내지 않습니다.</translation>
</message>
<message>
<source>A hidden unit feeds both outputs, so it collects a share from each. Together they make {{gradient a1[1]}}.</source>
<translation>은닉 유닛은 두 출력에 모두 이어져 있어 양쪽에서 몫을 받습니다. 합하면 {{gradient a1[1]}}입니다.</translation>
</message>
<message>
<source>A high temperature flattens the chances: compare the last two boxes. Unlikely words get drawn, and the story falls apart: {{answer}}</source>
<translation>온도가 높으면 확률이 고르게 퍼집니다. 마지막 두 상자를 비교해 보세요. 드문 단어도 뽑혀 이야기가 무너집니다: {{answer}}</translation>
</message>
<message>
<source>A key collects gradient from every query that was scored against it.</source>
<translation>키는 함께 점수를 매긴 모든 쿼리에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>A larger denominator brings the result nearer to 0, and less so the larger it already is.</source>
<translation>분모가 커지면 결과가 0에 가까워지며, 분모가 이미 클수록 그 효과는 작습니다.</translation>
</message>
<message>
<source>A leaky ReLU keeps a positive sum, and a small part of any other.</source>
<translation>리키 ReLU는 양수인 합은 그대로 두고, 나머지는 조금만 남깁니다.</translation>
</message>
<message>
<source>A lesson has at most {most} stops. Chain another scene to it.</source>
<translation>수업의 화면은 최대 {most}개입니다. 다른 장면을 이어 붙이세요.</translation>
</message>
<message>
<source>A line has to define h, the cell's output.</source>
<translation>셀의 출력인 h를 정의하는 줄이 있어야 합니다.</translation>
</message>
<message>
<source>A linear unit passes its sum on unchanged.</source>
<translation>선형 유닛은 합을 그대로 내보냅니다.</translation>
</message>
<message>
<source>A mask of 1 takes the first, and a mask of 0 takes the second.</source>
<translation>마스크가 1이면 첫째 것을, 0이면 둘째 것을 씁니다.</translation>
</message>
<message>
<source>A masked score had no effect, so it gets no gradient.</source>
<translation>마스킹된 점수는 아무 영향도 주지 않았으므로 그레디언트를 받지 않습니다.</translation>
</message>
<message>
<source>A mean shares its gradient equally among its n numbers.</source>
<translation>평균은 그레디언트를 n개의 값에 똑같이 나눕니다.</translation>
</message>
<message>
<source>A mistake costs ½ and a right answer 0. The rule only counts them.</source>
<translation>틀리면 손실이 ½, 맞히면 0입니다. 이 규칙은 틀린 횟수만 셉니다.</translation>
</message>
<message>
<source>A model that knows only the previous word could do neither.</source>
<translation>직전 단어만 아는 모델은 둘 다 하지 못합니다.</translation>
</message>
<message>
<source>A name may be {limit} characters long at most.</source>
<translation>이름의 길이는 최대 {limit}자입니다.</translation>
</message>
<message>
<source>A name on the Hugging Face hub, or a folder. You are asked before anything is downloaded.</source>
<translation>Hugging Face 허브의 모델 이름이나 폴더입니다. 다운로드하기 전에 먼저 확인합니다.</translation>
</message>
<message>
<source>A name or a file</source>
<translation>이름 또는 파일</translation>
</message>
<message>
<source>A name with a capital is a matrix, so a vector must follow it, as in W h.</source>
<translation>대문자로 시작하는 이름은 행렬이므로 W h처럼 뒤에 벡터가 와야 합니다.</translation>
</message>
<message>
<source>A negative number has no square root.</source>
<translation>음수에는 제곱근이 없습니다.</translation>
</message>
<message>
<source>A neuron takes inputs at its dendrites, adds them up in its cell body, and sends one answer down its axon.</source>
<translation>뉴런은 가지돌기로 입력을 받아 세포체에서 더한 뒤, 축삭으로 답 하나를 내보냅니다.</translation>
</message>
<message>
<source>A new order of samples in each epoch</source>
<translation>에포크마다 샘플 순서를 새로 섞습니다</translation>
</message>
<message>
<source>A new weight needs enough digits to show its change.</source>
<translation>새 가중치는 변화가 드러날 만큼의 자릿수로 적어야 합니다.</translation>
</message>
<message>
<source>A number or a name is missing after this.</source>
<translation>이 뒤에 숫자나 이름이 빠졌습니다.</translation>
</message>
<message>
<source>A one-minute tour</source>
<translation>1분 둘러보기</translation>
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
<translation>양수이면 유닛이 켜지고, 아니면 꺼집니다.</translation>
</message>
<message>
<source>A prompt is read by the model's own tokenizer.</source>
<translation>프롬프트는 모델의 자체 토크나이저로 읽습니다.</translation>
</message>
<message>
<source>A query collects gradient from every key that it was scored against.</source>
<translation>쿼리는 함께 점수를 매긴 모든 키에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>A random mask silences some units, and scales up the rest so that the mean stays the same.</source>
<translation>무작위 마스크로 일부 유닛을 끄고, 평균이 유지되도록 나머지를 키웁니다.</translation>
</message>
<message>
<source>A range must go from a lower number to a higher one, both within ±1e12.</source>
<translation>범위는 작은 수에서 큰 수 순서여야 하고, 둘 다 ±1e12 이내여야 합니다.</translation>
</message>
<message>
<source>A recurrent cell is just a few equations. This circuit is a GRU, drawn from four typed lines: one each for $r$, $z$, $n$ and $h$.</source>
<translation>순환 셀은 수식 몇 개일 뿐입니다. 이 회로는 $r$, $z$, $n$, $h$에 한 줄씩, 네 줄로 입력한 GRU입니다.</translation>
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
<translation>그레디언트의 이동 평균은 이 가중치가 그동안 어느 쪽으로 밀렸는지를 나타냅니다.</translation>
</message>
<message>
<source>A running mean of the squared gradient says how steep this weight's direction has been.</source>
<translation>그레디언트 제곱의 이동 평균은 이 가중치 방향이 그동안 얼마나 가팔랐는지를 나타냅니다.</translation>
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
<translation>이 숫자 앞에 +나 * 같은 기호가 빠졌습니다.</translation>
</message>
<message>
<source>A silenced unit gets no gradient.</source>
<translation>꺼진 유닛은 그레디언트를 받지 않습니다.</translation>
</message>
<message>
<source>A small change of a score does not change the winner, so no score gets any gradient.</source>
<translation>점수가 조금 바뀌어도 뽑히는 키는 그대로이므로, 어떤 점수도 그레디언트를 받지 않습니다.</translation>
</message>
<message>
<source>A small network, to try things on.</source>
<translation>이것저것 해 볼 수 있는 작은 신경망입니다.</translation>
</message>
<message>
<source>A softmax that is all or nothing passes almost no gradient.</source>
<translation>한쪽으로 쏠린 소프트맥스는 그레디언트를 거의 통과시키지 못합니다.</translation>
</message>
<message>
<source>A state needs {units} numbers, not {size}.</source>
<translation>상태의 숫자는 {size}개가 아니라 {units}개여야 합니다.</translation>
</message>
<message>
<source>A step is flat on both sides, so no gradient gets through.</source>
<translation>계단 함수는 양쪽이 모두 평평해서 그레디언트가 통과하지 못합니다.</translation>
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
<translation>덧셈은 그레디언트를 각 항에 그대로 넘깁니다.</translation>
</message>
<message>
<source>A table of letter pairs could not do this.</source>
<translation>글자 쌍의 빈도표로는 할 수 없는 일입니다.</translation>
</message>
<message>
<source>A tensor's numbers</source>
<translation>텐서의 숫자</translation>
</message>
<message>
<source>A text needs at least two tokens.</source>
<translation>텍스트에는 토큰이 두 개 이상 있어야 합니다.</translation>
</message>
<message>
<source>A tied output needs the same tokens going in and coming out.</source>
<translation>출력 가중치를 공유하려면 입력과 출력의 토큰이 같아야 합니다.</translation>
</message>
<message>
<source>A tiny GPT</source>
<translation>아주 작은 GPT</translation>
</message>
<message>
<source>A tone</source>
<translation>단일 음</translation>
</message>
<message>
<source>A total</source>
<translation>합계</translation>
</message>
<message>
<source>A unit whose turn it is switches on if its field is 0 or more, and off if not. The others wait.</source>
<translation>차례가 된 유닛은 국소장이 0 이상이면 켜지고, 아니면 꺼집니다. 나머지는 기다립니다.</translation>
</message>
<message>
<source>A value collects gradient from each query, as much as that query attended to it.</source>
<translation>밸류는 각 쿼리가 자신에게 주목한 만큼 그 쿼리에서 그레디언트를 받습니다.</translation>
</message>
<message>
<source>A value is no longer finite.</source>
<translation>유한하지 않은 값이 생겼습니다.</translation>
</message>
<message>
<source>A weight or an input that it reads is no finite number. Type another, or reset.</source>
<translation>읽어 온 가중치나 입력이 유한한 수가 아닙니다. 다른 값을 입력하거나 초기화하세요.</translation>
</message>
<message>
<source>A weight's gradient is the gradient at its end times the value at its start. So what is this one's? $\partial L / \partial w = {{gradient W2[1, 1]}}$</source>
<translation>가중치의 그레디언트는 끝 쪽의 그레디언트에 시작 쪽의 값을 곱한 것입니다. 이 가중치의 그레디언트는? $\partial L / \partial w = {{gradient W2[1, 1]}}$</translation>
</message>
<message>
<source>A weight's gradient is the gradient at its unit times the input that the weight carried. The weight itself waits for the update.</source>
<translation>가중치의 그레디언트는 그 유닛의 그레디언트에 가중치가 전달한 입력을 곱한 것입니다. 가중치 자체는 갱신 때까지 그대로입니다.</translation>
</message>
<message>
<source>A weight's gradient says how much more of that value would raise the loss.</source>
<translation>가중치의 그레디언트는 그 밸류를 더 섞을 때 손실이 얼마나 커지는지를 나타냅니다.</translation>
</message>
<message>
<source>A window of {length:,} needs {needed:,} steps in a row with no gap, and the {steps:,} for training have none. Choose a shorter window, or hold out less.</source>
<translation>구간 길이가 {length:,}이면 빠짐없이 이어진 시점이 {needed:,}개 필요한데, 학습용 시점 {steps:,}개에는 그런 곳이 없습니다. 구간 길이나 검증 비율을 줄이세요.</translation>
</message>
<message>
<source>AND</source>
<translation>AND</translation>
</message>
<message>
<source>Accept</source>
<translation>수락</translation>
</message>
<message>
<source>Accuracy</source>
<translation>정확도</translation>
</message>
<message>
<source>Across</source>
<translation>가로</translation>
</message>
<message>
<source>Activation</source>
<translation>활성화 함수</translation>
</message>
<message>
<source>Adam</source>
<translation>Adam</translation>
</message>
<message>
<source>Adam divides the mean by the usual steepness. Both started at 0, which step k corrects for.</source>
<translation>Adam은 평균을 평소의 가파른 정도로 나눕니다. 둘 다 0에서 시작했으므로 스텝 수 k로 이를 보정합니다.</translation>
</message>
<message>
<source>Adam does both: it averages the gradient, and divides by its size. Watch all four.</source>
<translation>Adam은 둘 다 합니다. 그레디언트를 평균하고, 그 크기로 나눕니다. 넷을 함께 보세요.</translation>
</message>
<message>
<source>Adam step</source>
<translation>Adam 갱신</translation>
</message>
<message>
<source>Add a line that computes something from this.</source>
<translation>이것으로 무언가를 계산하는 줄을 추가하세요.</translation>
</message>
<message>
<source>Add a point</source>
<translation>점 추가</translation>
</message>
<message>
<source>Add a run</source>
<translation>실행 추가</translation>
</message>
<message>
<source>Add a run from the same start</source>
<translation>같은 출발점에서 실행 추가</translation>
</message>
<message>
<source>Add a run to compare with</source>
<translation>비교할 실행을 추가하세요</translation>
</message>
<message>
<source>Adding</source>
<translation>덧셈</translation>
</message>
<message>
<source>Additive</source>
<translation>가산</translation>
</message>
<message>
<source>After</source>
<translation>이후</translation>
</message>
<message>
<source>After each sum, or before each sublayer</source>
<translation>각 덧셈 이후 또는 각 하위 층 이전</translation>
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
<source>After {{step}} steps all four are at the bottom, with a loss near {{loss}}. Only their paths differ.</source>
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
<source>After {{step}} steps, only {{held-out accuracy}} of the held-out points are right. The loss has hardly moved. Should we give up?</source>
<translation>{{step}}스텝이 지났는데 검증 정확도는 겨우 {{held-out accuracy}}입니다. 손실도 거의 그대로입니다. 포기해야 할까요?</translation>
</message>
<message>
<source>After {{step}} steps, the small rate has crawled to a loss of {{loss run=1}}. The right one has arrived, at {{loss run=2}}.</source>
<translation>{{step}}스텝 뒤, 작은 학습률은 손실 {{loss run=1}}까지 겨우 기어 왔습니다. 알맞은 학습률은 손실 {{loss run=2}}에 도착했습니다.</translation>
</message>
<message>
<source>After {{step}} updates the state carries the running sum. This is one sequence; over the held-out ones the loss is {{held-out loss}}.</source>
<translation>{{step}}번 갱신한 뒤에는 상태가 누적 합을 간직합니다. 그림은 시퀀스 하나이고, 검증 데이터 전체의 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>After {{step}} updates, the RNN's held-out loss is {{held-out loss}}. It has learned to guess the mean, and no more.</source>
<translation>{{step}}스텝 뒤 RNN의 검증 손실은 {{held-out loss}}입니다. 평균으로 답하는 법만 배웠습니다.</translation>
</message>
<message>
<source>After {{step}} updates, the clipped run has a loss of {{loss run=1}}. The one that was thrown off is still at {{loss run=2}}.</source>
<translation>{{step}}스텝 뒤, 클리핑한 쪽의 손실은 {{loss run=1}}입니다. 튕겨 나간 쪽은 아직 {{loss run=2}}에 머물러 있습니다.</translation>
</message>
<message>
<source>After “anna found the old cake” it writes: {{answer}}. To say “she” and “cake”, it had to look several words back.</source>
<translation>“anna found the old cake” 뒤에는 이렇게 씁니다: {{answer}}. “she”와 “cake”를 말하려면 여러 단어 앞을 보아야 했습니다.</translation>
</message>
<message>
<source>All</source>
<translation>전체</translation>
</message>
<message>
<source>All at once</source>
<translation>한꺼번에</translation>
</message>
<message>
<source>All files</source>
<translation>모든 파일</translation>
</message>
<message>
<source>All four are right, so the weights stay as they are for good. The rule stops at the first line that works, and looks for no better one.</source>
<translation>넷 다 맞혔으므로 가중치는 더 움직이지 않습니다. 이 규칙은 처음 찾은 직선에서 멈추고, 더 나은 직선은 찾지 않습니다.</translation>
</message>
<message>
<source>All other weights are frozen, so this surface is the whole truth.</source>
<translation>다른 가중치는 모두 고정되어 있으므로 이 곡면이 전부입니다.</translation>
</message>
<message>
<source>All steps</source>
<translation>모든 시점</translation>
</message>
<message>
<source>All the data</source>
<translation>전체 데이터</translation>
</message>
<message>
<source>All three train on the same points, from the same weights.</source>
<translation>셋 모두 같은 가중치에서 출발해 같은 점들로 학습합니다.</translation>
</message>
<message>
<source>All values are 0 or too large to draw.</source>
<translation>모든 값이 0이거나 그리기에 너무 큽니다.</translation>
</message>
<message>
<source>All {batch} samples went the same way. The update uses the mean of what they ask for.</source>
<translation>샘플 {batch}개가 모두 같은 과정을 거쳤습니다. 갱신에는 각 샘플이 요구하는 값의 평균을 씁니다.</translation>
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
<translation>오차가 {amount} 또는 {percent}% 이내이면 정답입니다.</translation>
</message>
<message>
<source>An answer this close is right</source>
<translation>오차가 이 값 이내이면 정답입니다</translation>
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
<translation>오차 곡면을 그리려면 모델에 가중치가 두 개 이상 있어야 합니다.</translation>
</message>
<message>
<source>An exercise has at most {most} blanks.</source>
<translation>연습 문제의 빈칸은 최대 {most}개입니다.</translation>
</message>
<message>
<source>An exercise is about a training step. Go back to the training data first.</source>
<translation>연습 문제는 학습 스텝을 다룹니다. 먼저 학습 데이터로 돌아가세요.</translation>
</message>
<message>
<source>An open forget gate gives an LSTM a path with no matrix (dashed). The whole gradient (solid) stays in range: from {{length gradient c t=40}} to {{length gradient c t=1}}.</source>
<translation>망각 게이트가 열린 LSTM에는 행렬을 거치지 않는 길(점선)이 있습니다. 전체 그레디언트(실선)도 {{length gradient c t=40}}에서 {{length gradient c t=1}}까지만 변합니다.</translation>
</message>
<message>
<source>And a product? Its factors are {{w0}} and {{x0}}. $\partial L / \partial w_0 = {{gradient w0}}$</source>
<translation>곱셈은 어떨까요? 두 인수는 {{w0}}, {{x0}}입니다. $\partial L / \partial w_0 = {{gradient w0}}$</translation>
</message>
<message>
<source>Answer key: {title}</source>
<translation>정답지: {title}</translation>
</message>
<message>
<source>Answers</source>
<translation>정답</translation>
</message>
<message>
<source>Any expression is a circuit. Values flow forward above each wire, and gradients come back below it. Press F4 to type another.</source>
<translation>어떤 수식이든 회로가 됩니다. 값은 선 위로 나아가고, 그레디언트는 선 아래로 돌아옵니다. F4 키를 눌러 다른 수식을 입력해 보세요.</translation>
</message>
<message>
<source>Any other formula works the same way. Here $x$ is used twice: it gets −1 from the product and 3 from the sum, which add up to {{gradient x}}.</source>
<translation>다른 수식도 원리는 같습니다. $x$는 두 번 쓰여 곱셈에서 −1, 덧셈에서 3을 받고, 그 합은 {{gradient x}}입니다.</translation>
</message>
<message>
<source>Anything to the power of 0 is 1. Write 1 instead.</source>
<translation>어떤 수든 0제곱은 1입니다. 대신 1을 쓰세요.</translation>
</message>
<message>
<source>Arms</source>
<translation>레버 수</translation>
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
<source>Ask next time</source>
<translation>다음에 묻기</translation>
</message>
<message>
<source>Ask the class for their strategy. When would they stop trying new arms? These are four of the eleven columns; the first is the time that has gone.</source>
<translation>학생들의 전략을 물어보세요. 새 레버를 시험하는 것을 언제 그만둘까요? 열한 개 열 가운데 네 개만 보이며, 첫 열은 지난 시간입니다.</translation>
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
<source>Ask why holding out random points would be cheating.</source>
<translation>점을 무작위로 떼어 두면 왜 반칙인지 물어보세요.</translation>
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
<source>At each time step the cell reads one row of the sequence.</source>
<translation>셀은 시점마다 시퀀스의 한 행을 읽습니다.</translation>
</message>
<message>
<source>At every step the network predicts the next character. The bars are $p(y_t \mid x_1, \ldots, x_t)$. Untrained, they are only guesses.</source>
<translation>신경망은 시점마다 다음 글자를 예측합니다. 막대는 $p(y_t \mid x_1, \ldots, x_t)$입니다. 학습 전에는 그저 찍을 뿐입니다.</translation>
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
<translation>어텐션은 토큰의 위치를 알지 못하므로, 위치마다 고유한 벡터를 토큰에 더합니다.</translation>
</message>
<message>
<source>Attention heads</source>
<translation>어텐션 헤드</translation>
</message>
<message>
<source>Attention learns to align</source>
<translation>정렬을 배우는 어텐션</translation>
</message>
<message>
<source>Attention lowers the loss faster. In the end, {{held-out exact run=1}} of held-out inputs are reversed exactly with it, and {{held-out exact run=2}} without.</source>
<translation>어텐션이 있으면 손실이 더 빨리 줄어듭니다. 검증 입력을 정확히 뒤집는 비율은 어텐션이 있으면 {{held-out exact run=1}}, 없으면 {{held-out exact run=2}}입니다.</translation>
</message>
<message>
<source>Attention weights of every head</source>
<translation>모든 헤드의 어텐션 가중치</translation>
</message>
<message>
<source>Auto</source>
<translation>자동</translation>
</message>
<message>
<source>Auto is NumPy, or for a large model Torch if it is installed</source>
<translation>자동은 NumPy를 쓰고, 모델이 크면 설치된 경우 Torch를 씁니다</translation>
</message>
<message>
<source>Auto: {found}</source>
<translation>자동: {found}</translation>
</message>
<message>
<source>Axis</source>
<translation>축</translation>
</message>
<message>
<source>Axon</source>
<translation>축삭</translation>
</message>
<message>
<source>B was simply added to the scores, so it gets their gradient unchanged.</source>
<translation>B는 점수에 더해졌을 뿐이므로 점수의 그레디언트를 그대로 받습니다.</translation>
</message>
<message>
<source>BPTT by hand</source>
<translation>손으로 푸는 시간펼침 역전파</translation>
</message>
<message>
<source>Back end</source>
<translation>백엔드</translation>
</message>
<message>
<source>Back one block</source>
<translation>한 블록 뒤로</translation>
</message>
<message>
<source>Back through the sigmoid, multiply by its slope $a(1 - a)$. That leaves {{gradient z2[1]}}.</source>
<translation>시그모이드를 거슬러 갈 때는 그 기울기 $a(1 - a)$를 곱합니다. 남는 값은 {{gradient z2[1]}}입니다.</translation>
</message>
<message>
<source>Back to the scene</source>
<translation>장면으로 돌아가기</translation>
</message>
<message>
<source>Back to the training data</source>
<translation>학습 데이터로 돌아가기</translation>
</message>
<message>
<source>Back to training</source>
<translation>학습 데이터로</translation>
</message>
<message>
<source>Backpropagation by hand</source>
<translation>손으로 푸는 역전파</translation>
</message>
<message>
<source>Backpropagation is not only for networks. Any formula is a circuit of small operations, and each knows its own slope.</source>
<translation>역전파는 신경망만의 것이 아닙니다. 어떤 수식이든 작은 연산들의 회로이고, 연산마다 자기 기울기를 압니다.</translation>
</message>
<message>
<source>Backpropagation moves all the lines at once. Watch the boundary bend.</source>
<translation>역전파는 모든 직선을 한꺼번에 움직입니다. 경계가 휘는 것을 보세요.</translation>
</message>
<message>
<source>Backward</source>
<translation>역전파</translation>
</message>
<message>
<source>Backward through time</source>
<translation>시간펼침 역전파</translation>
</message>
<message>
<source>Backward, from the end. The last state affects only its own output, so it gets one gradient: {{gradient h t=3}}.</source>
<translation>끝에서부터 거꾸로 갑니다. 마지막 상태는 자신의 출력에만 영향을 주므로 그레디언트도 {{gradient h t=3}} 하나뿐입니다.</translation>
</message>
<message>
<source>Bandit</source>
<translation>밴딧</translation>
</message>
<message>
<source>Bar</source>
<translation>세로줄</translation>
</message>
<message>
<source>Batch</source>
<translation>배치</translation>
</message>
<message>
<source>Batches of</source>
<translation>배치 크기</translation>
</message>
<message>
<source>Because the weights are symmetric, an update can only lower the energy or keep it.</source>
<translation>가중치가 대칭이므로, 갱신할 때 에너지는 내려가거나 그대로입니다.</translation>
</message>
<message>
<source>Before</source>
<translation>이전</translation>
</message>
<message>
<source>Before or after h is multiplied by its matrix. PyTorch: after</source>
<translation>h에 행렬을 곱하기 이전 또는 이후입니다. PyTorch는 이후입니다</translation>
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
<translation>편향</translation>
</message>
<message>
<source>Biases</source>
<translation>편향</translation>
</message>
<message>
<source>Bidirectional</source>
<translation>양방향</translation>
</message>
<message>
<source>Blank screen</source>
<translation>스크린 가리기</translation>
</message>
<message>
<source>Blanks</source>
<translation>빈칸</translation>
</message>
<message>
<source>Blobs</source>
<translation>점 무리</translation>
</message>
<message>
<source>Block</source>
<translation>블록</translation>
</message>
<message>
<source>Block {number}</source>
<translation>블록 {number}</translation>
</message>
<message>
<source>Blocks</source>
<translation>블록 수</translation>
</message>
<message>
<source>Both halves learn together: the gradient runs through the context into the encoder. The network reverses {{held-out exact}} of held-out inputs.</source>
<translation>둘은 함께 학습합니다. 그레디언트가 디코더에서 문맥을 거쳐 인코더로 갑니다. 검증 입력을 제대로 뒤집는 비율은 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>Both have the same query. Only what they can see is different. A masked weight has a gradient too, but softmax passes none of it on to the score.</source>
<translation>둘의 쿼리는 같고, 볼 수 있는 것만 다릅니다. 가려진 가중치에도 그레디언트는 있지만, 소프트맥스가 그것을 점수로 전달하지 않습니다.</translation>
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
<translation>경계</translation>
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
<translation>CPU</translation>
</message>
<message>
<source>CUDA</source>
<translation>CUDA</translation>
</message>
<message>
<source>Cancel</source>
<translation>취소</translation>
</message>
<message>
<source>Cancelled. Nothing was changed.</source>
<translation>취소했습니다. 바뀐 것은 없습니다.</translation>
</message>
<message>
<source>Caption</source>
<translation>자막</translation>
</message>
<message>
<source>Caption: words, $h_t$ for maths, and {{loss}} for a number</source>
<translation>자막: 수식은 $h_t$, 숫자는 {{loss}} 형태로 입력</translation>
</message>
<message>
<source>Captions</source>
<translation>캡션</translation>
</message>
<message>
<source>Causal mask</source>
<translation>인과 마스크</translation>
</message>
<message>
<source>Cell</source>
<translation>셀</translation>
</message>
<message>
<source>Cell body</source>
<translation>세포체</translation>
</message>
<message>
<source>Cells</source>
<translation>셀</translation>
</message>
<message>
<source>Chain rule</source>
<translation>연쇄 법칙</translation>
</message>
<message>
<source>Change it: up or right is more</source>
<translation>값 변경: 위나 오른쪽으로 끌면 증가</translation>
</message>
<message>
<source>Change the import…</source>
<translation>가져오기 설정…</translation>
</message>
<message>
<source>Changing it draws new weights</source>
<translation>바꾸면 가중치를 새로 뽑습니다</translation>
</message>
<message>
<source>Channels</source>
<translation>채널 수</translation>
</message>
<message>
<source>Characters</source>
<translation>글자</translation>
</message>
<message>
<source>Check</source>
<translation>답 확인</translation>
</message>
<message>
<source>Choose at least one column as an input.</source>
<translation>입력으로 쓸 열을 하나 이상 선택하세요.</translation>
</message>
<message>
<source>Choose what is on stage…</source>
<translation>발표할 패널 선택…</translation>
</message>
<message>
<source>Circles</source>
<translation>동심원</translation>
</message>
<message>
<source>Class</source>
<translation>클래스</translation>
</message>
<message>
<source>Classes</source>
<translation>클래스 수</translation>
</message>
<message>
<source>Click a gate or a time step</source>
<translation>게이트나 시점 클릭</translation>
</message>
<message>
<source>Click a head, a row or a word to follow it.</source>
<translation>헤드나 행, 단어를 클릭하면 그것을 따라갑니다.</translation>
</message>
<message>
<source>Click a run, then change it under Settings.</source>
<translation>실행을 클릭한 뒤 설정에서 바꾸세요.</translation>
</message>
<message>
<source>Click adds a 1, Shift+click a 0. Drag moves a point; right-click deletes it.</source>
<translation>클릭하면 1, Shift+클릭하면 0을 추가합니다. 점을 드래그하면 옮기고, 오른쪽 클릭하면 삭제합니다.</translation>
</message>
<message>
<source>Click another.</source>
<translation>다른 출력도 클릭해 보세요.</translation>
</message>
<message>
<source>Click one weight to see the chain rule from the loss to it, and each use's share.</source>
<translation>가중치 하나를 클릭하면 손실에서 그 가중치까지의 연쇄 법칙과, 쓰인 곳마다의 몫이 보입니다.</translation>
</message>
<message>
<source>Click, Shift+click</source>
<translation>클릭, Shift+클릭</translation>
</message>
<message>
<source>Clip</source>
<translation>클리핑</translation>
</message>
<message>
<source>Clip norm</source>
<translation>클리핑 노름</translation>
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
<source>Close up on what is in view</source>
<translation>보이는 부분만 클로즈업</translation>
</message>
<message>
<source>Close-up. Fit shows it all.</source>
<translation>클로즈업 중. ‘맞춤’으로 전체 보기.</translation>
</message>
<message>
<source>Colours</source>
<translation>색상</translation>
</message>
<message>
<source>Columns of P over {count} positions. The input uses the first {used}.</source>
<translation>위치 {count}개에 걸친 P의 열입니다. 입력은 처음 {used}개를 씁니다.</translation>
</message>
<message>
<source>Columns that are not used: {names}.</source>
<translation>사용하지 않는 열: {names}.</translation>
</message>
<message>
<source>Columns {first}–{last} of {count}.</source>
<translation>{count}열 중 {first}–{last}열.</translation>
</message>
<message>
<source>Comma</source>
<translation>쉼표</translation>
</message>
<message>
<source>Commands</source>
<translation>명령</translation>
</message>
<message>
<source>Compare</source>
<translation>비교</translation>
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
<translation>이 실행 비교</translation>
</message>
<message>
<source>Compared</source>
<translation>비교에 포함</translation>
</message>
<message>
<source>Compared losses</source>
<translation>손실 비교</translation>
</message>
<message>
<source>Compared runs</source>
<translation>실행 비교</translation>
</message>
<message>
<source>Computing…</source>
<translation>계산 중…</translation>
</message>
<message>
<source>Computing… {share}</source>
<translation>계산 중… {share}</translation>
</message>
<message>
<source>Context</source>
<translation>문맥 길이</translation>
</message>
<message>
<source>Contours</source>
<translation>등고선</translation>
</message>
<message>
<source>Contours of the error surface</source>
<translation>오차 곡면의 등고선</translation>
</message>
<message>
<source>Convolutions gather what is near. Attention finds one thing at any distance.</source>
<translation>콘벌루션은 가까운 것들을 모으고, 어텐션은 거리와 상관없이 하나를 찾아냅니다.</translation>
</message>
<message>
<source>Copied to the clipboard.</source>
<translation>클립보드에 복사했습니다.</translation>
</message>
<message>
<source>Copy</source>
<translation>복사</translation>
</message>
<message>
<source>Copy the picture</source>
<translation>그림 복사</translation>
</message>
<message>
<source>Copy the report</source>
<translation>보고서 복사</translation>
</message>
<message>
<source>Could not open {error}</source>
<translation>열 수 없습니다. {error}</translation>
</message>
<message>
<source>Could not open {reason}</source>
<translation>열 수 없습니다. {reason}</translation>
</message>
<message>
<source>Counted in</source>
<translation>세는 단위</translation>
</message>
<message>
<source>Cross</source>
<translation>크로스</translation>
</message>
<message>
<source>Cross or square</source>
<translation>X자와 사각형</translation>
</message>
<message>
<source>Cross-entropy</source>
<translation>교차 엔트로피</translation>
</message>
<message>
<source>Custom</source>
<translation>사용자 정의</translation>
</message>
<message>
<source>Damage</source>
<translation>손상</translation>
</message>
<message>
<source>Damage the pattern</source>
<translation>패턴 손상</translation>
</message>
<message>
<source>Dark theme</source>
<translation>어두운 테마</translation>
</message>
<message>
<source>Data</source>
<translation>데이터</translation>
</message>
<message>
<source>Data seed</source>
<translation>데이터 시드</translation>
</message>
<message>
<source>Dates</source>
<translation>날짜 순서</translation>
</message>
<message>
<source>Day first</source>
<translation>일 먼저</translation>
</message>
<message>
<source>Decay</source>
<translation>감쇠율</translation>
</message>
<message>
<source>Decimal mark</source>
<translation>소수점 기호</translation>
</message>
<message>
<source>Decision boundary</source>
<translation>결정 경계</translation>
</message>
<message>
<source>Decoder</source>
<translation>디코더</translation>
</message>
<message>
<source>Decoder only</source>
<translation>디코더 전용</translation>
</message>
<message>
<source>Delay</source>
<translation>지연</translation>
</message>
<message>
<source>Delete</source>
<translation>삭제</translation>
</message>
<message>
<source>Delete the followed point</source>
<translation>따라가는 점 삭제</translation>
</message>
<message>
<source>Delete this stop</source>
<translation>이 화면 삭제</translation>
</message>
<message>
<source>Dendrites</source>
<translation>가지돌기</translation>
</message>
<message>
<source>Dense blocks</source>
<translation>밀집 블록 수</translation>
</message>
<message>
<source>Device</source>
<translation>장치</translation>
</message>
<message>
<source>Diagram</source>
<translation>다이어그램</translation>
</message>
<message>
<source>Did you mean {close}?</source>
<translation>혹시 {close}인가요?</translation>
</message>
<message>
<source>Did you mean “{close}”?</source>
<translation>혹시 “{close}”인가요?</translation>
</message>
<message>
<source>Dilations</source>
<translation>팽창률</translation>
</message>
<message>
<source>Discard</source>
<translation>버리기</translation>
</message>
<message>
<source>Dismiss</source>
<translation>닫기</translation>
</message>
<message>
<source>Dividing by the usual steepness gives every weight a step of about the same size.</source>
<translation>평소의 가파른 정도로 나누면 모든 가중치의 보폭이 비슷해집니다.</translation>
</message>
<message>
<source>Done</source>
<translation>완료</translation>
</message>
<message>
<source>Dot</source>
<translation>내적</translation>
</message>
<message>
<source>Dots are the targets, and the line is the model's output.</source>
<translation>점은 목푯값이고, 선은 모델의 출력입니다.</translation>
</message>
<message>
<source>Double-click, Enter, or just type</source>
<translation>더블 클릭, Enter 또는 바로 입력</translation>
</message>
<message>
<source>Download</source>
<translation>다운로드</translation>
</message>
<message>
<source>Download {name} from Hugging Face? It may take several hundred MB.</source>
<translation>Hugging Face에서 {name} 모델을 다운로드하시겠습니까? 크기가 수백 MB일 수 있습니다.</translation>
</message>
<message>
<source>Download {name} from Hugging Face? It takes {size} MB.</source>
<translation>Hugging Face에서 {name} 모델을 다운로드하시겠습니까? 크기는 {size} MB입니다.</translation>
</message>
<message>
<source>Downloading {name}…</source>
<translation>{name} 다운로드 중…</translation>
</message>
<message>
<source>Drag a weight, input or target</source>
<translation>가중치, 입력, 목푯값 드래그</translation>
</message>
<message>
<source>Drag the background, scroll</source>
<translation>배경 드래그, 스크롤</translation>
</message>
<message>
<source>Draw again</source>
<translation>다시 뽑기</translation>
</message>
<message>
<source>Draw on the input and watch the sum. What happens to a cross that is off centre?</source>
<translation>입력에 그림을 그리면서 합을 지켜보세요. X자가 가운데를 벗어나면 어떻게 될까요?</translation>
</message>
<message>
<source>Draw on the picture, and watch the caption change.</source>
<translation>그림을 고쳐 그리면서 캡션이 바뀌는 것을 보세요.</translation>
</message>
<message>
<source>Dropout</source>
<translation>드롭아웃</translation>
</message>
<message>
<source>During the prompt (m = 1) the input is given. After it, the model reads its own output.</source>
<translation>프롬프트 동안(m = 1)에는 입력이 주어집니다. 그 뒤로는 모델이 자기 출력을 읽습니다.</translation>
</message>
<message>
<source>ELU</source>
<translation>ELU</translation>
</message>
<message>
<source>ELU keeps a positive sum. Below zero it bends smoothly down to a floor.</source>
<translation>ELU는 양수인 합은 그대로 둡니다. 0 아래에서는 바닥값까지 매끄럽게 휩니다.</translation>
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
<source>Each block joins its result onto its input, so nothing is lost.</source>
<translation>블록마다 결과를 입력에 이어 붙이므로 잃는 것이 없습니다.</translation>
</message>
<message>
<source>Each column of dots is a row of $X$. Dense blocks are causal convolutions with dilations 1, 2 and 4. After three, the last position has seen all six.</source>
<translation>점의 세로줄 하나가 $X$의 한 행입니다. 밀집 블록은 팽창률이 1, 2, 4인 인과 콘벌루션입니다. 세 블록을 지나면 마지막 위치가 여섯 위치를 모두 봅니다.</translation>
</message>
<message>
<source>Each convolution looks only back in time, and twice as far as the last. The tree shows the receptive field: it doubles with every layer.</source>
<translation>팽창 인과 콘벌루션은 과거만, 그것도 앞 층보다 두 배 멀리 봅니다. 나무 모양이 수용 영역이며, 층마다 두 배가 됩니다.</translation>
</message>
<message>
<source>Each entry should be a place within {shape}, counted from 1, and then a value.</source>
<translation>각 항목은 {shape} 안의 위치(1부터 셈)와 값을 차례로 적어야 합니다.</translation>
</message>
<message>
<source>Each factor gets the gradient times the other factor.</source>
<translation>각 인수는 그레디언트에 다른 쪽 인수를 곱한 값을 받습니다.</translation>
</message>
<message>
<source>Each factor of a matrix product gets the gradient times the other factor, transposed.</source>
<translation>행렬 곱의 각 인수는 그레디언트에 다른 인수의 전치를 곱한 값을 받습니다.</translation>
</message>
<message>
<source>Each factor of a product gets the gradient times the other factor.</source>
<translation>곱의 각 인수는 그레디언트에 다른 쪽 인수를 곱한 값을 받습니다.</translation>
</message>
<message>
<source>Each has its own learning rate here, so this is no ranking. Compare the shapes of the paths.</source>
<translation>학습률이 저마다 다르므로 순위를 매길 수는 없습니다. 경로의 모양을 비교하세요.</translation>
</message>
<message>
<source>Each head takes back its own columns of the gradient.</source>
<translation>각 헤드는 그레디언트에서 자기 열들을 되가져갑니다.</translation>
</message>
<message>
<source>Each input is a number and a flag. To do better, the network must carry a number across dozens of steps.</source>
<translation>입력은 수 하나와 표시 하나입니다. 더 잘하려면 수십 시점 동안 수를 기억해야 합니다.</translation>
</message>
<message>
<source>Each layer has a gated unit: a tanh, the filter, times a sigmoid, the gate. Its result goes on by a residual path, and straight to the output by a skip path.</source>
<translation>층마다 게이트 유닛이 tanh의 출력인 filter와 시그모이드의 출력인 gate를 곱합니다. 그 결과는 잔차 경로로 다음 층에, 스킵 경로로 곧장 출력에 전해집니다.</translation>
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
<translation>셀의 각 줄은 이름과 “=”로 시작합니다.</translation>
</message>
<message>
<source>Each mistake moves the line. Learning stops at the first line that separates the points, which need not be the best one.</source>
<translation>틀릴 때마다 직선이 움직입니다. 점들을 가르는 첫 직선에서 학습이 멈추는데, 그것이 가장 좋은 직선이라는 보장은 없습니다.</translation>
</message>
<message>
<source>Each part takes back its own stretch of the gradient.</source>
<translation>각 부분은 그레디언트에서 자기 구간을 되가져갑니다.</translation>
</message>
<message>
<source>Each pixel has a weight of its own, so the weights $w$ make a picture too, blank for now. The task: fire for a cross (×), and not for a square.</source>
<translation>픽셀마다 가중치가 있어 가중치 $w$도 그림이 됩니다. 아직은 모두 0입니다. X자에는 발화하고 사각형에는 발화하지 않는 것이 과제입니다.</translation>
</message>
<message>
<source>Each pixel has a weight, so the weights are a picture too. It learns to fire for a cross and not for a square. Draw on the input with the mouse.</source>
<translation>픽셀마다 가중치가 있으므로 가중치도 하나의 그림입니다. X자에는 발화하고 사각형에는 발화하지 않도록 배웁니다. 마우스로 입력에 그려 보세요.</translation>
</message>
<message>
<source>Each position picks out its row. The first row is 0.</source>
<translation>각 위치는 자기 행을 고릅니다. 첫 행은 0입니다.</translation>
</message>
<message>
<source>Each position's vector gets the gradient of the token that stood there.</source>
<translation>각 위치의 벡터는 그 자리에 있던 토큰의 그레디언트를 받습니다.</translation>
</message>
<message>
<source>Each query is added to each key, and a small network turns that sum into a score.</source>
<translation>각 쿼리를 각 키에 더하고, 작은 신경망이 그 합을 점수로 바꿉니다.</translation>
</message>
<message>
<source>Each query meets each key. Their dot product says how well they match.</source>
<translation>각 쿼리를 각 키와 맞춰 봅니다. 내적은 둘이 얼마나 잘 맞는지를 나타냅니다.</translation>
</message>
<message>
<source>Each query meets each key. Their dot product says how well they match. B is added, and hides a key where it is −∞.</source>
<translation>각 쿼리가 각 키를 만납니다. 내적은 둘이 얼마나 맞는지 나타냅니다. B를 더하며, B가 −∞인 곳의 키는 가려집니다.</translation>
</message>
<message>
<source>Each query meets each key. Their dot product says how well they match. Masked keys get a fixed score.</source>
<translation>각 쿼리가 각 키를 만납니다. 내적은 둘이 얼마나 맞는지 나타냅니다. 가려진 키는 고정된 점수를 받습니다.</translation>
</message>
<message>
<source>Each query meets each key. Their dot product says how well they match. Masked keys score −∞.</source>
<translation>각 쿼리를 각 키와 맞춰 봅니다. 내적은 둘이 얼마나 잘 맞는지를 나타냅니다. 마스킹된 키의 점수는 −∞입니다.</translation>
</message>
<message>
<source>Each query's result is a mix of the values, in the proportions of its row of weights.</source>
<translation>각 쿼리의 결과는 그 행의 가중치 비율대로 밸류를 섞은 것입니다.</translation>
</message>
<message>
<source>Each row collects gradient from the later rows that read it.</source>
<translation>각 행은 자신을 읽은 뒤쪽 행들에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>Each row collects the gradient from every place that picked it.</source>
<translation>각 행은 자신을 고른 모든 위치에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>Each row collects the gradient from every place that picked it. The padding row gets none.</source>
<translation>각 행은 자신을 고른 모든 위치에서 그레디언트를 모읍니다. 패딩 행은 받지 않습니다.</translation>
</message>
<message>
<source>Each row gathers itself and earlier rows, a dilation apart. A weighted sum of those is a causal convolution.</source>
<translation>각 행은 자신과, 팽창률 간격으로 떨어진 앞쪽 행들을 모읍니다. 이들의 가중합이 인과 콘벌루션입니다.</translation>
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
<source>Each row of the first matrix meets each column of the second.</source>
<translation>첫째 행렬의 각 행이 둘째 행렬의 각 열을 만납니다.</translation>
</message>
<message>
<source>Each row of the table collects the gradient from every place where its token stood.</source>
<translation>표의 각 행은 그 토큰이 나온 모든 자리에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>Each row's gradient goes straight to its own time step.</source>
<translation>각 행의 그레디언트는 곧장 자기 시점으로 갑니다.</translation>
</message>
<message>
<source>Each score becomes the logarithm of the probability that softmax would give it.</source>
<translation>각 점수는 소프트맥스가 줄 확률의 로그가 됩니다.</translation>
</message>
<message>
<source>Each step back multiplies by $W_{hh}$ and by the slope of tanh. The gradient's length falls from {{length gradient h t=40}} to {{length gradient h t=1}}.</source>
<translation>한 시점 거슬러 갈 때마다 $W_{hh}$와 tanh의 기울기가 곱해집니다. 그레디언트의 크기는 {{length gradient h t=40}}에서 {{length gradient h t=1}}까지 줄어듭니다.</translation>
</message>
<message>
<source>Each step forward now hides its result, and the next reveals it.</source>
<translation>이제 앞으로 진행하면 결과를 숨기고, 한 번 더 진행하면 보여 줍니다.</translation>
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
<translation>토큰마다 질문을 던집니다. 쿼리는 그 토큰의 수들을 가중합한 것입니다.</translation>
</message>
<message>
<source>Each token is a 1 among zeros, so it picks out its own row of the table.</source>
<translation>각 토큰은 한 자리만 1이고 나머지는 0이므로, 표에서 자기 행을 골라냅니다.</translation>
</message>
<message>
<source>Each token picks out its own row of the table. Token 0 has the first row.</source>
<translation>각 토큰은 표에서 자기 행을 고릅니다. 토큰 0은 첫 행입니다.</translation>
</message>
<message>
<source>Each token says what it has to offer: that is its key.</source>
<translation>토큰마다 자신이 무엇을 줄 수 있는지 알립니다. 그것이 키입니다.</translation>
</message>
<message>
<source>Each token's gradient is its row of the table, weighed by the gradient that arrived.</source>
<translation>각 토큰의 그레디언트는 표에서 그 토큰의 행을, 도착한 그레디언트로 가중합한 것입니다.</translation>
</message>
<message>
<source>Each token's row is compared with every token's embedding. These are the logits.</source>
<translation>각 토큰의 행을 모든 토큰의 임베딩과 비교합니다. 그 결과가 로짓입니다.</translation>
</message>
<message>
<source>Each token's row is moved to mean 0 and scaled to spread 1, then given a learned gain and shift.</source>
<translation>각 토큰의 행을 평균 0, 표준편차 1로 맞춘 뒤 학습된 배율과 이동량을 적용합니다.</translation>
</message>
<message>
<source>Each token's value is what it will hand to those that attend to it.</source>
<translation>각 토큰의 밸류는 자신에게 주목하는 토큰에 건네줄 내용입니다.</translation>
</message>
<message>
<source>Each unit multiplies its inputs by its column of weights and adds them up.</source>
<translation>각 유닛은 입력에 자기 열의 가중치를 곱해 더합니다.</translation>
</message>
<message>
<source>Each unit multiplies its inputs by its weights and adds them up, with its bias.</source>
<translation>각 유닛은 입력에 가중치를 곱해 모두 더하고, 편향까지 더합니다.</translation>
</message>
<message>
<source>Each unit multiplies its inputs by its weights and adds them up.</source>
<translation>각 유닛은 입력에 가중치를 곱해 모두 더합니다.</translation>
</message>
<message>
<source>Each unit's field is what the other units, through the weights, tell it to be.</source>
<translation>각 유닛의 국소장은 다른 유닛들이 가중치를 통해 그 유닛에 요구하는 값입니다.</translation>
</message>
<message>
<source>Each use's share</source>
<translation>쓰인 곳마다의 몫</translation>
</message>
<message>
<source>Each value is above its operation, and the loss's gradient by it is below.</source>
<translation>연산 위에는 값이, 아래에는 그 값에 대한 손실의 그레디언트가 있습니다.</translation>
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
<translation>각 가중치는 오차 × 입력만큼 움직입니다. 틀리지 않으면 바뀌지 않습니다.</translation>
</message>
<message>
<source>Each weight moves by learning rate × error × its input. The frozen bias (dotted) ignores its −1. What does the first weight become? $w_1 = {{updated w[1, 1]}}$</source>
<translation>가중치는 학습률 × 오차 × 입력만큼 움직입니다. 동결된 편향(점선)에는 −1을 적용하지 않습니다. 첫 가중치는 얼마가 될까요? $w_1 = {{updated w[1, 1]}}$</translation>
</message>
<message>
<source>Each weight says how much its input counts. The bias is a weight whose input is always 1.</source>
<translation>가중치는 각 입력이 얼마나 중요한지를 나타냅니다. 편향은 입력이 항상 1인 가중치입니다.</translation>
</message>
<message>
<source>Each weight takes a step against its gradient. The learning rate η sets how far.</source>
<translation>각 가중치가 그레디언트의 반대쪽으로 한 걸음 갑니다. 보폭은 학습률 η가 정합니다.</translation>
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
<translation>수식 편집</translation>
</message>
<message>
<source>Edit…</source>
<translation>편집…</translation>
</message>
<message>
<source>Embedding</source>
<translation>임베딩</translation>
</message>
<message>
<source>Encoder</source>
<translation>인코더</translation>
</message>
<message>
<source>Encoder and decoder</source>
<translation>인코더와 디코더</translation>
</message>
<message>
<source>Encoder only</source>
<translation>인코더 전용</translation>
</message>
<message>
<source>Encoder-decoder</source>
<translation>인코더-디코더</translation>
</message>
<message>
<source>Encoding</source>
<translation>인코딩</translation>
</message>
<message>
<source>Endless echo</source>
<translation>끝없는 메아리</translation>
</message>
<message>
<source>Energy</source>
<translation>에너지</translation>
</message>
<message>
<source>Energy is low where units agree with their fields. Updating one unit at a time never raises it.</source>
<translation>유닛이 자기 국소장과 일치하면 에너지가 낮습니다. 한 유닛씩 갱신하면 에너지는 결코 오르지 않습니다.</translation>
</message>
<message>
<source>English</source>
<translation>English</translation>
</message>
<message>
<source>Enter applies. Shift+Enter starts a new line.</source>
<translation>Enter로 적용하고, Shift+Enter로 줄을 바꿉니다.</translation>
</message>
<message>
<source>Episodes</source>
<translation>에피소드 수</translation>
</message>
<message>
<source>Epoch {epoch:,}</source>
<translation>에포크 {epoch:,}</translation>
</message>
<message>
<source>Epochs</source>
<translation>에포크</translation>
</message>
<message>
<source>Equations</source>
<translation>수식</translation>
</message>
<message>
<source>Equations may be {limit:,} characters long at most.</source>
<translation>수식의 길이는 최대 {limit:,}자입니다.</translation>
</message>
<message>
<source>Equations may have {limit} operations at most.</source>
<translation>수식의 연산은 최대 {limit}개입니다.</translation>
</message>
<message>
<source>Error surface</source>
<translation>오차 곡면</translation>
</message>
<message>
<source>Error surface; drag to rotate</source>
<translation>오차 곡면, 드래그하여 회전</translation>
</message>
<message>
<source>Every block is attention, which mixes the positions, and then a feed-forward layer, which works on each alone.</source>
<translation>블록은 위치들을 섞는 어텐션과, 위치마다 따로 계산하는 피드포워드 층으로 이루어집니다.</translation>
</message>
<message>
<source>Every head</source>
<translation>모든 헤드</translation>
</message>
<message>
<source>Every layer also sends its result straight to the output, where they add up.</source>
<translation>모든 층은 결과를 출력에도 곧장 보내고, 거기서 모두 더합니다.</translation>
</message>
<message>
<source>Every number of one times every number of the other.</source>
<translation>한쪽의 모든 수에 다른 쪽의 모든 수를 곱합니다.</translation>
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
<translation>모든 행에서, 선택한 열 중 하나에 비었거나 형식이 다른 셀이 있습니다.</translation>
</message>
<message>
<source>Every row is empty, or longer than the window of {length:,}.</source>
<translation>모든 행이 비어 있거나 구간 길이({length:,})보다 깁니다.</translation>
</message>
<message>
<source>Every score in its row is −∞, as when all are masked. Softmax has nothing to choose.</source>
<translation>모두 가려졌을 때처럼 행의 점수가 전부 −∞입니다. 소프트맥스가 고를 것이 없습니다.</translation>
</message>
<message>
<source>Every step back multiplies the gradient by the same matrix. Press W × 1.25 eight times, and vanishing turns into exploding. A linear cell turns at spectral radius 1; tanh damps the gradient and takes more. Then try an LSTM with forget bias 5.</source>
<translation>한 시점 거슬러 갈 때마다 그레디언트에 같은 행렬이 곱해집니다. ‘W × 1.25’를 여덟 번 누르면 소실이 폭발로 바뀝니다. 선형 셀은 스펙트럼 반지름 1에서 바뀌고, tanh는 그레디언트를 줄이므로 더 커야 합니다. 이어서 망각 편향이 5인 LSTM도 해 보세요.</translation>
</message>
<message>
<source>Every step's loss counts the same towards the total.</source>
<translation>모든 시점의 손실이 전체에 똑같이 반영됩니다.</translation>
</message>
<message>
<source>Every token's loss counts the same towards the total.</source>
<translation>모든 토큰의 손실이 전체에 똑같이 반영됩니다.</translation>
</message>
<message>
<source>Exercise</source>
<translation>연습 문제</translation>
</message>
<message>
<source>Exercise panel</source>
<translation>연습 문제 패널</translation>
</message>
<message>
<source>Explanation of the tick</source>
<translation>틱 설명</translation>
</message>
<message>
<source>Explanation panel</source>
<translation>설명 패널</translation>
</message>
<message>
<source>Export</source>
<translation>내보내기</translation>
</message>
<message>
<source>Exported {path}</source>
<translation>내보냈습니다: {path}</translation>
</message>
<message>
<source>Exporting…</source>
<translation>내보내는 중…</translation>
</message>
<message>
<source>Export…</source>
<translation>내보내기…</translation>
</message>
<message>
<source>Extend down</source>
<translation>아래로 확장</translation>
</message>
<message>
<source>Extend left</source>
<translation>왼쪽으로 확장</translation>
</message>
<message>
<source>Extend right</source>
<translation>오른쪽으로 확장</translation>
</message>
<message>
<source>Extend up</source>
<translation>위로 확장</translation>
</message>
<message>
<source>FILE</source>
<translation>파일</translation>
</message>
<message>
<source>Faster</source>
<translation>빠르게</translation>
</message>
<message>
<source>Features</source>
<translation>특징 수</translation>
</message>
<message>
<source>Feed the right token to the next step, not the model's own</source>
<translation>다음 시점에 모델의 출력 대신 정답 토큰을 넣습니다</translation>
</message>
<message>
<source>Feed-forward</source>
<translation>피드포워드</translation>
</message>
<message>
<source>Few-shot</source>
<translation>퓨샷</translation>
</message>
<message>
<source>Fields</source>
<translation>국소장</translation>
</message>
<message>
<source>File</source>
<translation>파일</translation>
</message>
<message>
<source>Files marked: {count}. With a problem: {problems}.</source>
<translation>채점한 파일: {count}개. 문제가 있는 파일: {problems}개.</translation>
</message>
<message>
<source>Find a command</source>
<translation>명령 찾기</translation>
</message>
<message>
<source>Find a command…</source>
<translation>명령 찾기…</translation>
</message>
<message>
<source>Finish the backward pass first, and only then update. The same weight now gets {{gradient W1[1, 1]}}.</source>
<translation>역전파를 끝까지 마친 다음에 갱신해야 합니다. 이제 같은 가중치의 그레디언트는 {{gradient W1[1, 1]}}입니다.</translation>
</message>
<message>
<source>Fires at</source>
<translation>발화 조건</translation>
</message>
<message>
<source>First start</source>
<translation>첫째 출발점</translation>
</message>
<message>
<source>First tick</source>
<translation>첫 틱</translation>
</message>
<message>
<source>First weight</source>
<translation>첫째 가중치</translation>
</message>
<message>
<source>Fit</source>
<translation>맞춤</translation>
</message>
<message>
<source>Fitted curve</source>
<translation>적합 곡선</translation>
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
<source>Five slot machines with unknown odds, and ten pulls. Each row tells of the last pull: 4✗ means that arm 4 did not pay, and 2✓ that arm 2 did. This is part of $X$.</source>
<translation>확률을 모르는 슬롯머신 다섯 대를 열 번 당깁니다. 각 행은 직전의 결과로, 4✗는 4번 레버에서 보상이 없었고 2✓는 2번에서 나왔다는 뜻입니다. 그림은 $X$의 일부입니다.</translation>
</message>
<message>
<source>Five slot machines, ten pulls. The forward pass is one episode with the weights fixed: each row is told whether the last pull paid (4✓) or not (4✗). The backward pass is the outer update, by policy gradient. Plots compares its reward with random and optimal play.</source>
<translation>슬롯머신 다섯 대를 열 번 당깁니다. 순전파는 가중치를 고정한 에피소드 하나이고, 각 행은 직전에 보상이 나왔는지(4✓) 아닌지(4✗)를 입력받습니다. 역전파는 정책 그레디언트로 하는 바깥쪽 갱신입니다. ‘그래프’에서 무작위 전략, 최적 전략과 보상을 비교합니다.</translation>
</message>
<message>
<source>Float32</source>
<translation>Float32</translation>
</message>
<message>
<source>Float64</source>
<translation>Float64</translation>
</message>
<message>
<source>Fold or unfold the loop</source>
<translation>고리 접기/펼치기</translation>
</message>
<message>
<source>Folder with model.safetensors</source>
<translation>model.safetensors가 있는 폴더</translation>
</message>
<message>
<source>Folder…</source>
<translation>폴더…</translation>
</message>
<message>
<source>Follow</source>
<translation>따라가기</translation>
</message>
<message>
<source>Follow the cursor</source>
<translation>커서 따라가기</translation>
</message>
<message>
<source>Follow the last loss alone. It reaches every earlier state: {{gradient h t=3}}, then {{gradient h t=2}}, then {{gradient h t=1}}.</source>
<translation>마지막 손실만 따라가 봅시다. 그레디언트는 앞선 모든 상태에 닿습니다. 차례로 {{gradient h t=3}}, {{gradient h t=2}}, {{gradient h t=1}}입니다.</translation>
</message>
<message>
<source>Follow the next token</source>
<translation>다음 토큰 따라가기</translation>
</message>
<message>
<source>Follow the previous token</source>
<translation>이전 토큰 따라가기</translation>
</message>
<message>
<source>For a weight of the first layer, the chain rule gives {{gradient W1[1, 1]}}. Backpropagation had already worked out all but its last factor.</source>
<translation>첫 층의 가중치에 연쇄 법칙을 쓰면 {{gradient W1[1, 1]}}입니다. 마지막 인수만 빼고는 역전파가 이미 계산해 둔 것입니다.</translation>
</message>
<message>
<source>For each gate: textbooks have one, PyTorch has two</source>
<translation>게이트마다 교과서는 하나, PyTorch는 둘을 씁니다</translation>
</message>
<message>
<source>For the model's own tokens. 0 picks the likeliest</source>
<translation>모델이 생성하는 토큰에 적용합니다. 0이면 가장 유력한 토큰을 고릅니다</translation>
</message>
<message>
<source>For the second word, the weight moves to the second shape. Nobody told it where to look: it learned that from the captions.</source>
<translation>둘째 단어에서는 가중치가 둘째 도형으로 옮겨 갑니다. 어디를 보라고 알려 준 적은 없습니다. 캡션만으로 배운 것입니다.</translation>
</message>
<message>
<source>Forecast</source>
<translation>시계열 예측</translation>
</message>
<message>
<source>Forecasting a series</source>
<translation>시계열 예측</translation>
</message>
<message>
<source>Forget bias</source>
<translation>망각 편향</translation>
</message>
<message>
<source>Form</source>
<translation>구성</translation>
</message>
<message>
<source>Format</source>
<translation>형식</translation>
</message>
<message>
<source>Formula</source>
<translation>수식</translation>
</message>
<message>
<source>Forward</source>
<translation>순전파</translation>
</message>
<message>
<source>Forward one block</source>
<translation>한 블록 앞으로</translation>
</message>
<message>
<source>Four optimisers in a ravine</source>
<translation>협곡의 네 옵티마이저</translation>
</message>
<message>
<source>Four runs can be compared, so {name} has left the comparison. It is still in the list of runs.</source>
<translation>실행은 네 개까지 비교할 수 있어 {name} 실행을 비교에서 뺐습니다. 실행 목록에는 남아 있습니다.</translation>
</message>
<message>
<source>Freeze</source>
<translation>동결</translation>
</message>
<message>
<source>Freeze or unfreeze</source>
<translation>동결/해제</translation>
</message>
<message>
<source>From</source>
<translation>시작</translation>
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
<translation>전체 화면</translation>
</message>
<message>
<source>Full speed</source>
<translation>최고 속도</translation>
</message>
<message>
<source>GELU</source>
<translation>GELU</translation>
</message>
<message>
<source>GELU is a smooth ReLU. Φ rises from 0 to 1, and is computed as ½ + ½ tanh(0.798 (x + 0.0447 x³)).</source>
<translation>GELU는 매끄러운 ReLU입니다. Φ는 0에서 1까지 오르며, 계산식은 ½ + ½ tanh(0.798 (x + 0.0447 x³))입니다.</translation>
</message>
<message>
<source>GELU is a smooth ReLU: each number times the share of a bell curve that lies below it.</source>
<translation>GELU는 매끄러운 ReLU입니다. 각 값에 종 모양 곡선에서 그 값 아래에 있는 비율을 곱합니다.</translation>
</message>
<message>
<source>GPT-2 needs {name}, which is not installed. Run: pip install "tickgrad[gpt2]"</source>
<translation>GPT-2에 필요한 {name} 패키지가 설치되어 있지 않습니다. 다음을 실행하세요: pip install "tickgrad[gpt2]"</translation>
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
<translation>게이트</translation>
</message>
<message>
<source>Gates and states over time</source>
<translation>시점별 게이트와 상태</translation>
</message>
<message>
<source>Gates over time</source>
<translation>시점별 게이트</translation>
</message>
<message>
<source>Generate</source>
<translation>생성</translation>
</message>
<message>
<source>Generate a sound first.</source>
<translation>먼저 소리를 생성하세요.</translation>
</message>
<message>
<source>Generate sound</source>
<translation>소리 생성</translation>
</message>
<message>
<source>Generated sound</source>
<translation>생성한 소리</translation>
</message>
<message>
<source>Give the class half a minute. The usual slip is to forget the bias.</source>
<translation>30초쯤 시간을 주세요. 편향을 빠뜨리는 실수가 흔합니다.</translation>
</message>
<message>
<source>Given</source>
<translation>주어진 값</translation>
</message>
<message>
<source>Go to a stop of the lesson first.</source>
<translation>먼저 수업의 한 화면으로 이동하세요.</translation>
</message>
<message>
<source>Go to step</source>
<translation>스텝으로 이동</translation>
</message>
<message>
<source>Go to step…</source>
<translation>스텝으로 이동…</translation>
</message>
<message>
<source>Going back a step along the cell state, the gradient is only multiplied by the forget gate, {{f t=2}}. No weight matrix is in the way.</source>
<translation>셀 상태를 따라 한 시점 거슬러 갈 때는 망각 게이트 값 {{f t=2}}만 곱합니다. 가중치 행렬은 거치지 않습니다.</translation>
</message>
<message>
<source>Gradient above</source>
<translation>그레디언트 상한</translation>
</message>
<message>
<source>Gradient below</source>
<translation>그레디언트 하한</translation>
</message>
<message>
<source>Gradient by step</source>
<translation>시점별 그레디언트</translation>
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
<translation>t = {time}의 손실에서 온 그레디언트만</translation>
</message>
<message>
<source>Gradient size (RMS)</source>
<translation>그레디언트 크기(RMS)</translation>
</message>
<message>
<source>Gradient size by distance</source>
<translation>거리별 그레디언트 크기</translation>
</message>
<message>
<source>Gradient sizes</source>
<translation>그레디언트 크기</translation>
</message>
<message>
<source>Gradient through time</source>
<translation>시간에 따른 그레디언트</translation>
</message>
<message>
<source>Gradients</source>
<translation>그레디언트</translation>
</message>
<message>
<source>Gradients come back below the wires. Each operation multiplies what arrives by its own slope, and {{gradient q:4}} reaches the sum.</source>
<translation>그레디언트는 선 아래로 돌아옵니다. 연산마다 받은 값에 자기 기울기를 곱하며, 덧셈에 닿는 값은 {{gradient q:4}}입니다.</translation>
</message>
<message>
<source>Gradients flow back in magenta. Click a weight to see its chain rule, and drag it to change it: everything recomputes.</source>
<translation>그레디언트는 자홍색으로 거꾸로 흐릅니다. 가중치를 클릭하면 연쇄 법칙이 보이고, 드래그해 바꾸면 모두 다시 계산됩니다.</translation>
</message>
<message>
<source>Had it missed a cross, it would have added the picture instead.</source>
<translation>X자를 놓쳤다면 반대로 그 그림을 더했을 것입니다.</translation>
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
<translation>하드: 최고만</translation>
</message>
<message>
<source>Hard: best score</source>
<translation>하드: 최고 점수</translation>
</message>
<message>
<source>He</source>
<translation>He</translation>
</message>
<message>
<source>Head {number}</source>
<translation>헤드 {number}</translation>
</message>
<message>
<source>Header</source>
<translation>머리글</translation>
</message>
<message>
<source>Heads</source>
<translation>헤드</translation>
</message>
<message>
<source>Hebb's rule</source>
<translation>헤브 규칙</translation>
</message>
<message>
<source>Height</source>
<translation>높이</translation>
</message>
<message>
<source>Held out</source>
<translation>검증 비율</translation>
</message>
<message>
<source>Held-Out</source>
<translation>검증</translation>
</message>
<message>
<source>Here is a bug that many first programs have. The forward pass is fine, and the loss is {{loss}}.</source>
<translation>처음 짠 프로그램에 흔한 버그를 봅시다. 순전파에는 문제가 없고, 손실은 {{loss}}입니다.</translation>
</message>
<message>
<source>Hidden units</source>
<translation>은닉 유닛 수</translation>
</message>
<message>
<source>Hidden until the answer is revealed.</source>
<translation>답을 공개할 때까지 가려 둡니다.</translation>
</message>
<message>
<source>Hidden {number}</source>
<translation>은닉층 {number}</translation>
</message>
<message>
<source>Hide later tokens from earlier ones</source>
<translation>앞의 토큰이 뒤의 토큰을 보지 못하게 합니다</translation>
</message>
<message>
<source>Hide the result until a click</source>
<translation>클릭할 때까지 결과 숨기기</translation>
</message>
<message>
<source>High-contrast theme</source>
<translation>고대비 테마</translation>
</message>
<message>
<source>History of the selected weights</source>
<translation>선택한 가중치의 변화</translation>
</message>
<message>
<source>Hold 0</source>
<translation>0 고정</translation>
</message>
<message>
<source>Hold 1</source>
<translation>1 고정</translation>
</message>
<message>
<source>Hold at 0 (shut)</source>
<translation>0으로 고정(닫힘)</translation>
</message>
<message>
<source>Hold at 1 (open)</source>
<translation>1로 고정(열림)</translation>
</message>
<message>
<source>Hold at all time steps</source>
<translation>모든 시점에서 고정</translation>
</message>
<message>
<source>Hold the context at zero, and the decoder is blind. It still writes a caption, but only {{held-out exact}} are right.</source>
<translation>문맥을 0으로 고정하면 디코더는 그림을 보지 못합니다. 그래도 캡션은 쓰지만, 맞히는 비율은 겨우 {{held-out exact}}입니다.</translation>
</message>
<message>
<source>Hold the forget gate shut instead, and the dashed path along $c$ is gone. The gradient falls from {{length gradient c t=6}} to {{length gradient c t=1}} in five steps.</source>
<translation>반대로 망각 게이트를 닫아 두면 $c$를 따라가는 점선 경로가 사라집니다. 그레디언트는 다섯 시점 만에 {{length gradient c t=6}}에서 {{length gradient c t=1}}까지 줄어듭니다.</translation>
</message>
<message>
<source>Hold the update gate at 0, and each step replaces the state, as in a plain RNN. The gradient fades from {{length gradient h t=6}} to {{length gradient h t=1}}.</source>
<translation>업데이트 게이트를 0으로 고정하면 기본 RNN처럼 상태가 시점마다 통째로 바뀝니다. 그레디언트는 {{length gradient h t=6}}에서 {{length gradient h t=1}}까지 줄어듭니다.</translation>
</message>
<message>
<source>Hopfield</source>
<translation>홉필드</translation>
</message>
<message>
<source>Hover a number</source>
<translation>숫자에 마우스 올리기</translation>
</message>
<message>
<source>Hover over any edge to read it.</source>
<translation>연결선에 마우스를 올리면 값이 보입니다.</translation>
</message>
<message>
<source>How far points stray</source>
<translation>점이 흩어지는 정도</translation>
</message>
<message>
<source>How often each unit is updated</source>
<translation>각 유닛을 갱신하는 횟수</translation>
</message>
<message>
<source>How scores become weights. The last two are the forms of hard attention</source>
<translation>점수를 가중치로 바꾸는 방법입니다. 마지막 둘은 하드 어텐션입니다</translation>
</message>
<message>
<source>How steps' losses combine</source>
<translation>시점별 손실을 합치는 방법</translation>
</message>
<message>
<source>Hub name or folder</source>
<translation>허브 이름 또는 폴더</translation>
</message>
<message>
<source>Import data</source>
<translation>데이터 가져오기</translation>
</message>
<message>
<source>Import data…</source>
<translation>데이터 가져오기…</translation>
</message>
<message>
<source>Import your own…</source>
<translation>내 데이터 가져오기…</translation>
</message>
<message>
<source>Import {name}</source>
<translation>{name} 가져오기</translation>
</message>
<message>
<source>Imported data needs its inputs and targets.</source>
<translation>가져온 데이터에는 입력과 목푯값이 있어야 합니다.</translation>
</message>
<message>
<source>Imported from PyTorch. Step forward to run it, or click a box to open it.</source>
<translation>PyTorch에서 가져왔습니다. 앞으로 진행하면 실행되고, 상자를 클릭하면 열립니다.</translation>
</message>
<message>
<source>Imported from PyTorch. The module does not treat the rows of its input one by one, so all of it is shown as one sample.</source>
<translation>PyTorch에서 가져왔습니다. 모듈이 입력의 행을 따로따로 다루지 않으므로 전체를 샘플 하나로 보여 줍니다.</translation>
</message>
<message>
<source>In PyTorch the loss or its gradient is not finite. Look for NaN in the inputs, the targets and the weights.</source>
<translation>PyTorch에서 손실이나 그레디언트가 유한하지 않습니다. 입력, 목표, 가중치에 NaN이 있는지 확인하세요.</translation>
</message>
<message>
<source>In PyTorch this is h.detach().</source>
<translation>PyTorch에서는 h.detach()가 이 일을 합니다.</translation>
</message>
<message>
<source>In cross-attention the queries come from the decoder, and the keys from the encoder's output $\tilde{N}$. The diagonal in $A$ shows this head reading back to front.</source>
<translation>크로스 어텐션의 쿼리는 디코더에서, 키는 인코더의 출력 $\tilde{N}$에서 옵니다. $A$의 대각선을 보면 이 헤드는 입력을 뒤에서부터 읽습니다.</translation>
</message>
<message>
<source>In hertz</source>
<translation>헤르츠 단위</translation>
</message>
<message>
<source>In pixels</source>
<translation>픽셀 단위</translation>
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
<source>In this new sentence, “eroded” shows that “bank” is a place. The price: no output is ready until the whole sentence has been read.</source>
<translation>이번 문장에서는 “eroded”를 보고 “bank”가 강둑(place)임을 압니다. 대신 문장을 끝까지 읽기 전에는 아무 출력도 낼 수 없습니다.</translation>
</message>
<message>
<source>In training the decoder is given the whole answer, shifted by one. A mask hides later letters, so all positions learn in parallel.</source>
<translation>학습할 때는 디코더에 정답 전체를 한 칸 밀어서 줍니다. 마스크가 뒤의 글자를 가리므로 모든 위치가 병렬로 학습합니다.</translation>
</message>
<message>
<source>In training there is one loss, at the end. Its gradient runs back through every word. The network gets {{held-out accuracy}} of held-out reviews right.</source>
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
<translation>“{name}”의 “{cell}”({line}번째 줄)은(는) 천 단위 구분일 수도, 소수일 수도 있습니다. 소수점 기호를 선택하세요.</translation>
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) could have the day or the month first. Choose the order of dates.</source>
<translation>“{name}”의 “{cell}”({line}번째 줄)은(는) 일이 먼저일 수도, 월이 먼저일 수도 있습니다. 날짜 순서를 선택하세요.</translation>
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) could have the day or the month first. It was read as {date}, which keeps the rows in order.</source>
<translation>“{name}”의 “{cell}”({line}번째 줄)은(는) 일이 먼저일 수도, 월이 먼저일 수도 있습니다. 행의 순서가 맞도록 {date}(으)로 읽었습니다.</translation>
</message>
<message>
<source>In “{name}”, “{cell}” (line {line}) was read as thousands. If it is a fraction, set the decimal mark to comma.</source>
<translation>“{name}”의 “{cell}”({line}번째 줄)을(를) 천 단위 구분으로 읽었습니다. 소수라면 소수점 기호를 쉼표로 설정하세요.</translation>
</message>
<message>
<source>Initialiser</source>
<translation>초기화 방법</translation>
</message>
<message>
<source>Input</source>
<translation>입력</translation>
</message>
<message>
<source>Inputs</source>
<translation>입력</translation>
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
<translation>선택한 숫자 삽입</translation>
</message>
<message>
<source>Instructions</source>
<translation>안내문</translation>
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
<translation>통합 문서로 읽을 수 없습니다: {cause}</translation>
</message>
<message>
<source>It cannot be read as “{form}”, only as: {forms}.</source>
<translation>“{form}” 형식으로는 읽을 수 없습니다. 가능한 형식: {forms}.</translation>
</message>
<message>
<source>It cannot be read: {cause}.</source>
<translation>읽을 수 없습니다: {cause}.</translation>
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
<source>It hands the same gradient to each of its terms.</source>
<translation>모든 항에 같은 그레디언트를 그대로 넘깁니다.</translation>
</message>
<message>
<source>It has more than the limit of {limit:,} pixels.</source>
<translation>픽셀 수가 한도인 {limit:,}개를 넘습니다.</translation>
</message>
<message>
<source>It has {rows:,} rows of {columns:,} cells. The limits are {most_rows:,} rows, {most_columns:,} columns and {most_cells:,} cells.</source>
<translation>셀 {columns:,}개짜리 행이 {rows:,}개입니다. 한도는 행 {most_rows:,}개, 열 {most_columns:,}개, 셀 {most_cells:,}개입니다.</translation>
</message>
<message>
<source>It holds no sound, or samples that are not finite numbers.</source>
<translation>소리가 없거나, 유한한 수가 아닌 샘플이 있습니다.</translation>
</message>
<message>
<source>It is NaN or infinite, so it cannot be drawn.</source>
<translation>NaN이거나 무한대여서 그릴 수 없습니다.</translation>
</message>
<message>
<source>It is larger than the limit of {limit} MB.</source>
<translation>크기가 한도인 {limit} MB를 넘습니다.</translation>
</message>
<message>
<source>It is not a picture, or it is damaged.</source>
<translation>그림 파일이 아니거나 손상되었습니다.</translation>
</message>
<message>
<source>It is not a sound file, or it is damaged.</source>
<translation>소리 파일이 아니거나 손상되었습니다.</translation>
</message>
<message>
<source>It is not text in an encoding called “{name}”.</source>
<translation>“{name}” 인코딩의 텍스트가 아닙니다.</translation>
</message>
<message>
<source>It is not text, or its encoding is unclear. Choose the encoding.</source>
<translation>텍스트가 아니거나 인코딩을 알 수 없습니다. 인코딩을 선택하세요.</translation>
</message>
<message>
<source>It is the output minus the target. Ask for the sign first: should this output go up or down?</source>
<translation>출력에서 목푯값을 뺀 값입니다. 부호부터 물어보세요. 이 출력은 올라가야 할까요, 내려가야 할까요?</translation>
</message>
<message>
<source>It is unclear whether this belongs to the denominator. Add brackets, or a *.</source>
<translation>이것이 분모에 속하는지 분명하지 않습니다. 괄호나 * 기호를 추가하세요.</translation>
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
<source>It trains like any other cell. After {{step}} updates, its {{weight count}} weights recall the first input with a held-out loss of {{held-out loss}}.</source>
<translation>다른 셀과 똑같이 학습합니다. {{step}}스텝 뒤에는 가중치 {{weight count}}개로 첫 입력을 기억해 내며, 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>It trains on short windows from the earlier part. Watch the output close in on the target.</source>
<translation>앞부분에서 잘라 낸 짧은 구간들로 학습합니다. 출력이 목푯값에 다가가는 것을 보세요.</translation>
</message>
<message>
<source>It was not saved. Remove some runs, or export the weights.</source>
<translation>저장하지 않았습니다. 실행을 몇 개 지우거나 가중치를 내보내세요.</translation>
</message>
<message>
<source>It was read as {encoding}. If letters look wrong, choose the encoding.</source>
<translation>{encoding} 인코딩으로 읽었습니다. 글자가 깨져 보이면 인코딩을 선택하세요.</translation>
</message>
<message>
<source>It was resampled from {before:,} to {after:,} samples a second.</source>
<translation>초당 샘플 수를 {before:,}개에서 {after:,}개로 리샘플링했습니다.</translation>
</message>
<message>
<source>It was shrunk from {before} to {after} pixels.</source>
<translation>{before}픽셀에서 {after}픽셀로 줄였습니다.</translation>
</message>
<message>
<source>It was trained on at most four letters. For “decade” it writes {{answer}}, not “edaced”. One fixed vector is a narrow bridge.</source>
<translation>학습한 길이는 네 글자까지입니다. “decade”를 주면 “edaced”가 아니라 이렇게 씁니다: {{answer}}. 크기가 고정된 벡터 하나가 병목입니다.</translation>
</message>
<message>
<source>Its gates have learned to hold the state. Now the gradient arrives at the first step with a length of {{length gradient h t=1}}.</source>
<translation>게이트가 상태를 붙들어 두는 법을 배웠습니다. 이제 첫 시점에 닿는 그레디언트의 크기는 {{length gradient h t=1}}입니다.</translation>
</message>
<message>
<source>Its hidden units</source>
<translation>피드포워드 층의 은닉 유닛 수</translation>
</message>
<message>
<source>Its last state is the context. The decoder starts from it, and reads it again at every step.</source>
<translation>인코더의 마지막 상태가 문맥입니다. 디코더는 여기서 출발하고, 시점마다 이것을 다시 읽습니다.</translation>
</message>
<message>
<source>Its name. Auto takes the largest</source>
<translation>시트 이름입니다. 자동이면 가장 큰 시트를 읽습니다</translation>
</message>
<message>
<source>Its {count} channels were mixed into one.</source>
<translation>채널 {count}개를 하나로 합쳤습니다.</translation>
</message>
<message>
<source>Keep going, and the boundary begins to curl.</source>
<translation>계속하면 경계가 말려 들어가기 시작합니다.</translation>
</message>
<message>
<source>Keep the open scene's model</source>
<translation>현재 장면의 모델 유지</translation>
</message>
<message>
<source>Keras files need h5py, which is not installed. Run: pip install h5py</source>
<translation>Keras 파일에 필요한 h5py가 설치되어 있지 않습니다. 다음을 실행하세요: pip install h5py</translation>
</message>
<message>
<source>Keras needs samples to train on. Export this scene for PyTorch instead.</source>
<translation>Keras에는 학습할 샘플이 필요합니다. 이 장면은 PyTorch용으로 내보내세요.</translation>
</message>
<message>
<source>Keras weights fit an MLP, or an RNN, LSTM or GRU without attention.</source>
<translation>Keras 가중치는 MLP, 또는 어텐션이 없는 RNN, LSTM, GRU에만 맞습니다.</translation>
</message>
<message>
<source>Kernel size</source>
<translation>커널 크기</translation>
</message>
<message>
<source>Keys and mouse</source>
<translation>키보드와 마우스</translation>
</message>
<message>
<source>Kind</source>
<translation>종류</translation>
</message>
<message>
<source>Known: {names}.</source>
<translation>가능한 값: {names}.</translation>
</message>
<message>
<source>L1 penalty</source>
<translation>L1 페널티</translation>
</message>
<message>
<source>L1 pulls every weight towards 0 with the same force, so weak ones end there.</source>
<translation>L1은 모든 가중치를 같은 힘으로 0 쪽으로 당기므로, 약한 가중치는 0이 됩니다.</translation>
</message>
<message>
<source>L2 penalty</source>
<translation>L2 페널티</translation>
</message>
<message>
<source>L2 pulls each weight towards 0 in proportion to its size.</source>
<translation>L2는 각 가중치를 그 크기에 비례해 0 쪽으로 당깁니다.</translation>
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
<source>Large scores make softmax nearly all or nothing. A key has $d = 3$ numbers, and dividing by $\sqrt{d}$ softens it: $A_{1,1}$ rises to {{A[1, 1]}}.</source>
<translation>점수가 크면 소프트맥스가 한쪽으로 쏠립니다. 키의 차원이 $d = 3$일 때 $\sqrt{d}$로 나누면 $A_{1,1}$이 {{A[1, 1]}}까지 오릅니다.</translation>
</message>
<message>
<source>Large weights also drive tanh to its limits of ±1. The state now flips about, and the least change to an input alters all that follows.</source>
<translation>가중치가 크면 tanh도 한계인 ±1까지 포화합니다. 상태가 이리저리 뒤집히고, 입력이 조금만 달라져도 그 뒤가 모두 달라집니다.</translation>
</message>
<message>
<source>Last tick</source>
<translation>마지막 틱</translation>
</message>
<message>
<source>Layer norm</source>
<translation>계층 정규화</translation>
</message>
<message>
<source>Layers</source>
<translation>층</translation>
</message>
<message>
<source>Learned</source>
<translation>학습형</translation>
</message>
<message>
<source>Learning rate</source>
<translation>학습률</translation>
</message>
<message>
<source>Leave</source>
<translation>나가기</translation>
</message>
<message>
<source>Leave the lesson</source>
<translation>수업 나가기</translation>
</message>
<message>
<source>Length</source>
<translation>길이</translation>
</message>
<message>
<source>Length is one problem and the fixed size another. Attention will let the decoder look back at the input.</source>
<translation>낯선 길이도 문제이고, 고정된 크기도 문제입니다. 어텐션을 쓰면 디코더가 입력을 되돌아볼 수 있습니다.</translation>
</message>
<message>
<source>Lesson</source>
<translation>수업</translation>
</message>
<message>
<source>Lesson panel</source>
<translation>수업 패널</translation>
</message>
<message>
<source>Let go to add {by}.</source>
<translation>놓으면 {by}만큼 더합니다.</translation>
</message>
<message>
<source>Let someone try it with the pen.</source>
<translation>한 사람에게 펜으로 직접 그어 보게 하세요.</translation>
</message>
<message>
<source>Let the class change an equation, and train again.</source>
<translation>학생들이 식을 하나 바꾸게 하고 다시 학습해 보세요.</translation>
</message>
<message>
<source>Let the class suggest a review, and type it in.</source>
<translation>학생들에게 리뷰를 받아 입력해 보세요.</translation>
</message>
<message>
<source>Lets the decoder look back at every encoder step</source>
<translation>디코더가 인코더의 모든 시점을 되돌아볼 수 있게 합니다</translation>
</message>
<message>
<source>Light theme</source>
<translation>밝은 테마</translation>
</message>
<message>
<source>Light what it came from</source>
<translation>계산에 쓰인 값 강조</translation>
</message>
<message>
<source>Like the hands of a clock: the fast ones tell neighbours apart, and the slow ones distant places.</source>
<translation>시곗바늘과 같습니다. 빠른 바늘은 이웃한 자리를, 느린 바늘은 먼 자리를 구별합니다.</translation>
</message>
<message>
<source>Line {line} has {names} names, but the rows have {cells} cells. If numbers hold commas, save the file with semicolons or quotation marks. If not, say whether it has a header.</source>
<translation>{line}번째 줄의 이름은 {names}개인데 각 행의 셀은 {cells}개입니다. 숫자에 쉼표가 들어 있다면 세미콜론이나 따옴표를 써서 파일을 저장하세요. 그렇지 않다면 머리글이 있는지 지정하세요.</translation>
</message>
<message>
<source>Line {line} opens a quotation mark that is not closed, or has a cell that is too long.</source>
<translation>{line}번째 줄에 닫히지 않은 따옴표나 너무 긴 셀이 있습니다.</translation>
</message>
<message>
<source>Line {line}, column {column}: {cause}</source>
<translation>{line}번째 줄, {column}번째 칸: {cause}</translation>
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
<translation>단어 목록</translation>
</message>
<message>
<source>Load weights</source>
<translation>가중치 불러오기</translation>
</message>
<message>
<source>Load weights…</source>
<translation>가중치 불러오기…</translation>
</message>
<message>
<source>Local minima</source>
<translation>극소점</translation>
</message>
<message>
<source>Logic gate</source>
<translation>논리 게이트</translation>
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
<translation>최대 길이</translation>
</message>
<message>
<source>Look</source>
<translation>모양</translation>
</message>
<message>
<source>Looking ahead would be cheating, so a causal mask sets the scores of later words to $-\infty$.</source>
<translation>뒤를 미리 보는 것은 반칙이므로, 인과 마스크가 뒤쪽 단어의 점수를 $-\infty$로 만듭니다.</translation>
</message>
<message>
<source>Loss</source>
<translation>손실</translation>
</message>
<message>
<source>Loss at each training step</source>
<translation>학습 스텝별 손실</translation>
</message>
<message>
<source>Loss below</source>
<translation>손실 하한</translation>
</message>
<message>
<source>Loss from about {low} to {high}.</source>
<translation>손실은 약 {low}에서 {high}까지입니다.</translation>
</message>
<message>
<source>Lower by 0.1</source>
<translation>0.1 내리기</translation>
</message>
<message>
<source>MLP</source>
<translation>MLP</translation>
</message>
<message>
<source>MPS</source>
<translation>MPS</translation>
</message>
<message>
<source>MPS has no float64; set the precision to float32</source>
<translation>MPS는 float64를 지원하지 않습니다. 정밀도를 float32로 바꾸세요</translation>
</message>
<message>
<source>MSE</source>
<translation>MSE</translation>
</message>
<message>
<source>Make $W_{hh}$ seven times larger, and the gradient explodes instead: from {{length gradient h t=40}} to {{length gradient h t=1}}.</source>
<translation>$W_{hh}$를 일곱 배로 키우면 이번에는 그레디언트가 폭발합니다. {{length gradient h t=40}}에서 {{length gradient h t=1}}까지 커집니다.</translation>
</message>
<message>
<source>Make a blank</source>
<translation>빈칸 만들기</translation>
</message>
<message>
<source>Make the selection a blank</source>
<translation>선택한 숫자를 빈칸으로</translation>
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
<source>Many expect the largest to arrive first.</source>
<translation>가장 큰 학습률이 먼저 도착하리라고 생각하는 학생이 많습니다.</translation>
</message>
<message>
<source>Many to many</source>
<translation>다대다</translation>
</message>
<message>
<source>Many to one</source>
<translation>다대일</translation>
</message>
<message>
<source>Many words go in, and one answer comes out. Each word becomes a vector, and changes the state.</source>
<translation>여러 단어가 들어가고 답 하나가 나옵니다. 단어는 저마다 벡터가 되어 상태를 바꿉니다.</translation>
</message>
<message>
<source>Mark a folder…</source>
<translation>폴더 채점…</translation>
</message>
<message>
<source>Masked self-attention</source>
<translation>마스크드 셀프 어텐션</translation>
</message>
<message>
<source>Mean</source>
<translation>평균</translation>
</message>
<message>
<source>Memory and recurrence</source>
<translation>기억과 순환</translation>
</message>
<message>
<source>Missed crosses are added, and squares that fired are subtracted. What will the weights come to look like?</source>
<translation>놓친 X자는 더하고, 잘못 발화한 사각형은 뺍니다. 가중치는 어떤 모습이 될까요?</translation>
</message>
<message>
<source>Missing cells in “{name}”: {count:,} (line {lines}).</source>
<translation>“{name}”의 빈 셀: {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>Model</source>
<translation>모델</translation>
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
<translation>월 먼저</translation>
</message>
<message>
<source>Moons</source>
<translation>반달</translation>
</message>
<message>
<source>More of one is less of the other, so the sign flips.</source>
<translation>한쪽이 늘면 다른 쪽이 줄어들므로 부호가 뒤집힙니다.</translation>
</message>
<message>
<source>More training</source>
<translation>학습 추가 설정</translation>
</message>
<message>
<source>More training cannot help the one-way network. The information is not there.</source>
<translation>단방향 신경망은 더 학습해도 소용없습니다. 필요한 정보가 아예 없습니다.</translation>
</message>
<message>
<source>Mouse</source>
<translation>마우스</translation>
</message>
<message>
<source>Move down</source>
<translation>아래로 이동</translation>
</message>
<message>
<source>Move left</source>
<translation>왼쪽으로 이동</translation>
</message>
<message>
<source>Move right</source>
<translation>오른쪽으로 이동</translation>
</message>
<message>
<source>Move this stop earlier</source>
<translation>이 화면을 앞 순서로</translation>
</message>
<message>
<source>Move this stop later</source>
<translation>이 화면을 뒤 순서로</translation>
</message>
<message>
<source>Move up</source>
<translation>위로 이동</translation>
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
<translation>NAND</translation>
</message>
<message>
<source>NOR</source>
<translation>NOR</translation>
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
<translation>이름: {name}</translation>
</message>
<message>
<source>Network</source>
<translation>신경망</translation>
</message>
<message>
<source>Neurons and backpropagation</source>
<translation>뉴런과 역전파</translation>
</message>
<message>
<source>Never</source>
<translation>없음</translation>
</message>
<message>
<source>New</source>
<translation>새 상태</translation>
</message>
<message>
<source>New inputs start at 0</source>
<translation>새 입력은 0에서 시작합니다</translation>
</message>
<message>
<source>New scene</source>
<translation>새 장면</translation>
</message>
<message>
<source>New targets start at 0</source>
<translation>새 목푯값은 0에서 시작합니다</translation>
</message>
<message>
<source>New to Tickgrad? The tour is also in the Help menu.</source>
<translation>Tickgrad가 처음이신가요? 둘러보기는 도움말 메뉴에도 있습니다.</translation>
</message>
<message>
<source>New value</source>
<translation>새 값</translation>
</message>
<message>
<source>New…</source>
<translation>새로 만들기…</translation>
</message>
<message>
<source>Next character</source>
<translation>다음 글자</translation>
</message>
<message>
<source>Next run</source>
<translation>다음 실행</translation>
</message>
<message>
<source>Next sample of the batch</source>
<translation>배치의 다음 샘플</translation>
</message>
<message>
<source>Next scene</source>
<translation>다음 장면</translation>
</message>
<message>
<source>Next side chart</source>
<translation>다음 보조 그래프</translation>
</message>
<message>
<source>Next stop</source>
<translation>다음 화면</translation>
</message>
<message>
<source>Next stop or tick</source>
<translation>다음 화면 또는 틱</translation>
</message>
<message>
<source>Next tensor</source>
<translation>다음 텐서</translation>
</message>
<message>
<source>Next training step</source>
<translation>다음 학습 스텝</translation>
</message>
<message>
<source>Next word</source>
<translation>다음 단어</translation>
</message>
<message>
<source>Next ›</source>
<translation>다음 ›</translation>
</message>
<message>
<source>No</source>
<translation>아니요</translation>
</message>
<message>
<source>No attention</source>
<translation>어텐션 없음</translation>
</message>
<message>
<source>No column can be the target: each is constant, empty or of another kind.</source>
<translation>목푯값으로 쓸 열이 없습니다. 모든 열이 값이 일정하거나, 비어 있거나, 종류가 맞지 않습니다.</translation>
</message>
<message>
<source>No data</source>
<translation>데이터 없음</translation>
</message>
<message>
<source>No line reads x, the cell's input.</source>
<translation>셀의 입력인 x를 읽는 줄이 없습니다.</translation>
</message>
<message>
<source>No positions</source>
<translation>위치 없음</translation>
</message>
<message>
<source>No recent files</source>
<translation>최근 파일 없음</translation>
</message>
<message>
<source>No single line separates XOR. Each hidden unit draws a line of its own, and the output combines them.</source>
<translation>직선 하나로는 XOR를 가를 수 없습니다. 은닉 유닛이 저마다 직선을 긋고, 출력이 그것들을 조합합니다.</translation>
</message>
<message>
<source>No spare copy of your work can be kept, so save often. {reason}</source>
<translation>작업의 예비 사본을 둘 수 없으니 자주 저장하세요. {reason}</translation>
</message>
<message>
<source>No straight line separates these points, and a neuron is one line. It can never be right on all.</source>
<translation>이 점들을 가르는 직선은 없는데, 뉴런 하나는 직선 하나입니다. 모든 점을 맞힐 수는 없습니다.</translation>
</message>
<message>
<source>Nobody designed this head. It arose from predicting the next word.</source>
<translation>이 헤드를 설계한 사람은 없습니다. 다음 단어를 예측하다 보니 생겨났습니다.</translation>
</message>
<message>
<source>Nobody tells it the right arm. $Y$ holds how much more reward than usual followed each pull. Policy gradient makes those pulls likelier.</source>
<translation>정답 레버는 아무도 알려 주지 않습니다. $Y$는 각 선택 뒤의 보상이 평소보다 얼마나 많았는지입니다. 정책 그레디언트는 그런 선택의 확률을 높입니다.</translation>
</message>
<message>
<source>Nobody wrote a backward pass for it. Each operation knows its own slope, and the chain rule does the rest.</source>
<translation>이 셀의 역전파는 아무도 따로 짜지 않았습니다. 연산마다 자기 기울기를 알고, 나머지는 연쇄 법칙이 합니다.</translation>
</message>
<message>
<source>Noise</source>
<translation>잡음</translation>
</message>
<message>
<source>Noise helps often, but not always. Try another seed.</source>
<translation>잡음은 자주 도움이 되지만 늘 그렇지는 않습니다. 시드를 바꿔 보세요.</translation>
</message>
<message>
<source>None</source>
<translation>없음</translation>
</message>
<message>
<source>Not clipped</source>
<translation>클리핑 안 함</translation>
</message>
<message>
<source>Notes</source>
<translation>메모</translation>
</message>
<message>
<source>Notes, which only you see</source>
<translation>나만 보는 메모</translation>
</message>
<message>
<source>Nothing can be divided by 0.</source>
<translation>0으로는 나눌 수 없습니다.</translation>
</message>
<message>
<source>Nothing is held.</source>
<translation>고정된 값이 없습니다.</translation>
</message>
<message>
<source>Nothing reaches this far: it is 0 at every step.</source>
<translation>여기까지는 아무것도 닿지 않습니다. 모든 시점에서 0입니다.</translation>
</message>
<message>
<source>Now all three race. The LSTM will take longer than the GRU, but it too will leave the plateau. The plain RNN will stay.</source>
<translation>이제 셋이 겨룹니다. LSTM은 GRU보다 오래 걸리겠지만 결국 정체를 벗어날 것입니다. 기본 RNN은 벗어나지 못할 것입니다.</translation>
</message>
<message>
<source>Now backward. How fast does the loss rise with the first output? $\partial L / \partial a_1^{(2)} = {{gradient a2[1]}}$</source>
<translation>이제 거꾸로 갑니다. 첫 출력이 커질 때 손실은 얼마나 빨리 커질까요? $\partial L / \partial a_1^{(2)} = {{gradient a2[1]}}$</translation>
</message>
<message>
<source>Now design your own. Does this task need the reset gate? Here the candidate sees only the input, which leaves {{weight count}} weights.</source>
<translation>이제 직접 설계해 봅시다. 이 과제에 리셋 게이트가 필요할까요? 후보 값이 입력만 보게 하면 가중치는 {{weight count}}개가 남습니다.</translation>
</message>
<message>
<source>Now it gets {{accuracy}} right. Each hidden unit still draws a straight line, but together they draw a bent one.</source>
<translation>이제 정확도는 {{accuracy}}입니다. 은닉 유닛은 여전히 직선을 긋지만, 모이면 휘어진 경계가 됩니다.</translation>
</message>
<message>
<source>NumPy</source>
<translation>NumPy</translation>
</message>
<message>
<source>Number</source>
<translation>숫자</translation>
</message>
<message>
<source>Number {number:,} of {count:,}</source>
<translation>숫자 {number:,} / {count:,}</translation>
</message>
<message>
<source>Numbers</source>
<translation>숫자</translation>
</message>
<message>
<source>Numbers per token. 0 feeds tokens one-hot</source>
<translation>토큰당 숫자 개수입니다. 0이면 토큰을 원-핫으로 넣습니다</translation>
</message>
<message>
<source>OR</source>
<translation>OR</translation>
</message>
<message>
<source>OR fires unless both inputs are 0. With weights near zero the perceptron never fires, so only {{accuracy}} of its answers are right.</source>
<translation>OR는 두 입력이 모두 0일 때만 빼고 발화합니다. 가중치가 0에 가까우면 전혀 발화하지 않으므로 정확도는 겨우 {{accuracy}}입니다.</translation>
</message>
<message>
<source>Of all heads together</source>
<translation>모든 헤드를 합한 너비</translation>
</message>
<message>
<source>Of the attention block</source>
<translation>어텐션 블록의 너비</translation>
</message>
<message>
<source>Of the feed-forward units</source>
<translation>피드포워드 유닛의 활성화 함수</translation>
</message>
<message>
<source>Of the hidden layers</source>
<translation>은닉층의 활성화 함수</translation>
</message>
<message>
<source>Of the mean square. Auto is PyTorch's: 0.99 for RMSprop and 0.999 for Adam</source>
<translation>제곱 평균의 감쇠율입니다. 자동이면 PyTorch처럼 RMSprop은 0.99, Adam은 0.999입니다</translation>
</message>
<message>
<source>Off</source>
<translation>끔</translation>
</message>
<message>
<source>Off, attention's result is the output</source>
<translation>끄면 어텐션의 결과가 곧 출력입니다</translation>
</message>
<message>
<source>Off, the hidden state is the output</source>
<translation>끄면 은닉 상태가 곧 출력입니다</translation>
</message>
<message>
<source>Off, the module runs as in eval mode</source>
<translation>끄면 모듈이 eval 모드처럼 실행됩니다</translation>
</message>
<message>
<source>Old</source>
<translation>이전 상태</translation>
</message>
<message>
<source>On an edge: the weight, and beneath it {what}.</source>
<translation>연결선의 위쪽은 가중치, 아래쪽은 {what}입니다.</translation>
</message>
<message>
<source>On arrival</source>
<translation>도착 시 동작</translation>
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
<translation>패딩(m = 0)에서는 이전 상태가 그대로 넘어가므로, 패딩은 손실도 그레디언트도 바꾸지 않습니다.</translation>
</message>
<message>
<source>On stage</source>
<translation>발표할 패널</translation>
</message>
<message>
<source>On stage…</source>
<translation>패널 선택…</translation>
</message>
<message>
<source>On the hub, {name} has no {file}.</source>
<translation>허브의 {name}에 {file} 파일이 없습니다.</translation>
</message>
<message>
<source>One</source>
<translation>하나</translation>
</message>
<message>
<source>One at a time</source>
<translation>하나씩</translation>
</message>
<message>
<source>One class surrounds the other. Three networks differ only in their hidden units: linear, step or sigmoid. Which will learn it?</source>
<translation>한 클래스가 다른 클래스를 둘러싸고 있습니다. 세 신경망은 은닉 유닛만 선형, 계단, 시그모이드로 다릅니다. 어느 것이 배워 낼까요?</translation>
</message>
<message>
<source>One for each layer</source>
<translation>층마다 하나씩</translation>
</message>
<message>
<source>One forward pass is one episode. With its weights fixed, the network leaves an arm that did not pay, and stays with one that did, with a chance of {{Y[3, 2]}}.</source>
<translation>순전파 한 번이 에피소드 하나입니다. 가중치가 고정된 채로도 신경망은 보상이 없던 레버를 떠납니다. 보상이 나온 레버에 머물 확률은 {{Y[3, 2]}}입니다.</translation>
</message>
<message>
<source>One gate does the work of the LSTM's forget and input gates.</source>
<translation>게이트 하나가 LSTM의 망각 게이트와 입력 게이트 몫을 함께 합니다.</translation>
</message>
<message>
<source>One is divided by the other.</source>
<translation>한쪽을 다른 쪽으로 나눕니다.</translation>
</message>
<message>
<source>One is taken from the other, unit by unit.</source>
<translation>한쪽에서 다른 쪽을 유닛별로 뺍니다.</translation>
</message>
<message>
<source>One matrix</source>
<translation>행렬 하나로</translation>
</message>
<message>
<source>One more input</source>
<translation>입력 한 개 추가</translation>
</message>
<message>
<source>One more weighted sum blends the heads.</source>
<translation>가중합을 한 번 더 해서 헤드들을 섞습니다.</translation>
</message>
<message>
<source>One name on each line</source>
<translation>한 줄에 이름 하나씩</translation>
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
<translation>한 수를 밑으로, 다른 수를 지수로 하여 거듭제곱합니다.</translation>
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
<translation>x와 이전 h로 새 h를 구하는 한 시점의 식입니다. 대문자는 행렬입니다</translation>
</message>
<message>
<source>One to many</source>
<translation>일대다</translation>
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
<source>Only a positive number has a logarithm.</source>
<translation>양수에만 로그가 있습니다.</translation>
</message>
<message>
<source>Only a single name can stand before “=”.</source>
<translation>“=” 앞에는 이름 하나만 올 수 있습니다.</translation>
</message>
<message>
<source>Only a vector of this time step can be defined. Capitals are matrices.</source>
<translation>현재 시점의 벡터만 정의할 수 있습니다. 대문자는 행렬입니다.</translation>
</message>
<message>
<source>Only a weight whose input was on can change. The bias always does.</source>
<translation>입력이 켜져 있던 가중치만 바뀝니다. 편향은 틀릴 때마다 바뀝니다.</translation>
</message>
<message>
<source>Only finite numbers below 3e38 can be entered.</source>
<translation>3e38보다 작은 유한한 수만 입력할 수 있습니다.</translation>
</message>
<message>
<source>Only finite numbers can be entered.</source>
<translation>유한한 수만 입력할 수 있습니다.</translation>
</message>
<message>
<source>Only its first {count:,} tokens ({share:.0%}) are used, to stay within memory.</source>
<translation>메모리 한도를 넘지 않도록 처음 {count:,}개 토큰({share:.0%})만 사용합니다.</translation>
</message>
<message>
<source>Only its first {seconds:.0f} seconds are used, to stay within memory.</source>
<translation>메모리 한도를 넘지 않도록 처음 {seconds:.0f}초만 사용합니다.</translation>
</message>
<message>
<source>Only now do the weights move, against their gradients, at rate {{learning rate}}. What does the first output weight become? $w = {{updated W2[1, 1]}}$</source>
<translation>이제야 가중치가 그레디언트의 반대쪽으로 움직입니다. 학습률은 {{learning rate}}입니다. 첫 출력 가중치는? $w = {{updated W2[1, 1]}}$</translation>
</message>
<message>
<source>Only the inputs and the weights are known. Step forward to compute the rest.</source>
<translation>아직 입력과 가중치만 압니다. 앞으로 진행하면 나머지를 계산합니다.</translation>
</message>
<message>
<source>Only the largest number of each row is kept.</source>
<translation>각 행에서 가장 큰 값만 남깁니다.</translation>
</message>
<message>
<source>Only the largest number was used, so it alone gets a gradient. Equals share it.</source>
<translation>가장 큰 값만 쓰였으므로 그 값만 그레디언트를 받습니다. 같은 값끼리는 나눠 받습니다.</translation>
</message>
<message>
<source>Only the largest number was used, so it alone gets a gradient. Of equals, the first does.</source>
<translation>가장 큰 값만 쓰였으므로 그 값만 그레디언트를 받습니다. 같은 값이 여럿이면 첫째가 받습니다.</translation>
</message>
<message>
<source>Only the last line may go without a name and “=”.</source>
<translation>이름과 “=”는 마지막 줄에서만 생략할 수 있습니다.</translation>
</message>
<message>
<source>Only the last state is read out, so it has to sum up the whole review. The verdict: {{answer}}.</source>
<translation>마지막 상태만 읽으므로, 거기에 리뷰 전체가 담겨야 합니다. 판정은 {{answer}}입니다.</translation>
</message>
<message>
<source>Only the typed input has this number. Hold one that the training samples have too.</source>
<translation>이 값은 직접 입력한 문장에만 있습니다. 학습 샘플에도 있는 값을 고정하세요.</translation>
</message>
<message>
<source>Only the variables are known. Step forward to compute the rest.</source>
<translation>아직 변수만 압니다. 앞으로 진행하면 나머지를 계산합니다.</translation>
</message>
<message>
<source>Only the winning score was used, so it alone gets a gradient.</source>
<translation>뽑힌 점수만 쓰였으므로 그 점수만 그레디언트를 받습니다.</translation>
</message>
<message>
<source>Only these two weights move, so this is the whole surface. Drag it to turn it.</source>
<translation>이 두 가중치만 움직이므로 이것이 곡면 전체입니다. 드래그하면 회전합니다.</translation>
</message>
<message>
<source>Only this many of the likeliest can be drawn</source>
<translation>가장 유력한 토큰 중 이 개수 안에서만 뽑습니다</translation>
</message>
<message>
<source>Only this step's loss</source>
<translation>이 시점의 손실만</translation>
</message>
<message>
<source>Only weights and biases can be frozen.</source>
<translation>가중치와 편향만 동결할 수 있습니다.</translation>
</message>
<message>
<source>Open GPT-2</source>
<translation>GPT-2 열기</translation>
</message>
<message>
<source>Open GPT-2…</source>
<translation>GPT-2 열기…</translation>
</message>
<message>
<source>Open a scene or data</source>
<translation>장면 또는 데이터 열기</translation>
</message>
<message>
<source>Open it</source>
<translation>열기</translation>
</message>
<message>
<source>Open recent</source>
<translation>최근 파일 열기</translation>
</message>
<message>
<source>Opening…</source>
<translation>여는 중…</translation>
</message>
<message>
<source>Open…</source>
<translation>열기…</translation>
</message>
<message>
<source>Operation</source>
<translation>연산</translation>
</message>
<message>
<source>Optimal</source>
<translation>최적</translation>
</message>
<message>
<source>Optimiser</source>
<translation>옵티마이저</translation>
</message>
<message>
<source>Or, in %</source>
<translation>또는 %</translation>
</message>
<message>
<source>Orange is 1, and blue is 0.</source>
<translation>주황은 1, 파랑은 0입니다.</translation>
</message>
<message>
<source>Order</source>
<translation>순서</translation>
</message>
<message>
<source>Orthogonal</source>
<translation>직교</translation>
</message>
<message>
<source>Output</source>
<translation>출력</translation>
</message>
<message>
<source>Output layer</source>
<translation>출력층</translation>
</message>
<message>
<source>Output {position} depends on {sampled} inputs.</source>
<translation>{position}번 출력은 입력 {sampled}개에 의존합니다.</translation>
</message>
<message>
<source>Over time</source>
<translation>시간축</translation>
</message>
<message>
<source>Pace and stopping</source>
<translation>속도와 중지 조건</translation>
</message>
<message>
<source>Padding is not part of the answer, so its loss is multiplied by 0.</source>
<translation>패딩은 답의 일부가 아니므로 그 손실에 0을 곱합니다.</translation>
</message>
<message>
<source>Pairs</source>
<translation>문장 쌍</translation>
</message>
<message>
<source>Pairs need one column as the input, and another as the target.</source>
<translation>문장 쌍에는 입력으로 쓸 열 하나와 목푯값으로 쓸 다른 열 하나가 필요합니다.</translation>
</message>
<message>
<source>Pairs of sentences</source>
<translation>문장 쌍</translation>
</message>
<message>
<source>Pan down</source>
<translation>아래로 스크롤</translation>
</message>
<message>
<source>Pan left</source>
<translation>왼쪽으로 스크롤</translation>
</message>
<message>
<source>Pan right</source>
<translation>오른쪽으로 스크롤</translation>
</message>
<message>
<source>Pan up</source>
<translation>위로 스크롤</translation>
</message>
<message>
<source>Pan, zoom</source>
<translation>이동, 확대/축소</translation>
</message>
<message>
<source>Paste</source>
<translation>붙여넣기</translation>
</message>
<message>
<source>Paste as data…</source>
<translation>데이터로 붙여넣기…</translation>
</message>
<message>
<source>Pasted data</source>
<translation>붙여넣은 데이터</translation>
</message>
<message>
<source>Pasted picture</source>
<translation>붙여넣은 그림</translation>
</message>
<message>
<source>Pattern</source>
<translation>패턴</translation>
</message>
<message>
<source>Pattern to store</source>
<translation>저장할 패턴</translation>
</message>
<message>
<source>Pattern: draw on it</source>
<translation>패턴: 직접 그려 보세요</translation>
</message>
<message>
<source>Patterns</source>
<translation>패턴</translation>
</message>
<message>
<source>Pen</source>
<translation>펜</translation>
</message>
<message>
<source>Perceptron</source>
<translation>퍼셉트론</translation>
</message>
<message>
<source>Phase</source>
<translation>단계</translation>
</message>
<message>
<source>Picks the rows that are held out</source>
<translation>검증용으로 떼어 둘 행을 정합니다</translation>
</message>
<message>
<source>Picture</source>
<translation>그림</translation>
</message>
<message>
<source>Picture to paint</source>
<translation>따라 그릴 그림</translation>
</message>
<message>
<source>Pitch</source>
<translation>음높이</translation>
</message>
<message>
<source>Pixels</source>
<translation>픽셀</translation>
</message>
<message>
<source>Plain SGD zigzags between the walls. A larger rate would throw it out, and a smaller one would crawl along the floor.</source>
<translation>기본 SGD는 두 벽 사이를 지그재그로 오갑니다. 학습률을 키우면 튕겨 나가고, 줄이면 바닥을 기어갑니다.</translation>
</message>
<message>
<source>Play</source>
<translation>재생</translation>
</message>
<message>
<source>Play it from the Sound page. Training is parallel, but generating takes one pass for each sample.</source>
<translation>‘소리’ 페이지에서 들려주세요. 학습은 병렬이지만, 생성은 샘플마다 한 번씩 실행해야 합니다.</translation>
</message>
<message>
<source>Play or pause</source>
<translation>재생/일시 정지</translation>
</message>
<message>
<source>Play the sound</source>
<translation>소리 재생</translation>
</message>
<message>
<source>Played for each update</source>
<translation>갱신 한 번마다 진행하는 에피소드 수</translation>
</message>
<message>
<source>Playing needs the PortAudio library (libportaudio2). The sound can still be saved.</source>
<translation>재생하려면 PortAudio 라이브러리(libportaudio2)가 필요합니다. 소리를 저장할 수는 있습니다.</translation>
</message>
<message>
<source>Plots</source>
<translation>그래프</translation>
</message>
<message>
<source>Point</source>
<translation>마침표</translation>
</message>
<message>
<source>Positional encoding</source>
<translation>위치 인코딩</translation>
</message>
<message>
<source>Positions</source>
<translation>위치 인코딩</translation>
</message>
<message>
<source>Precision</source>
<translation>정밀도</translation>
</message>
<message>
<source>Predict</source>
<translation>예측 대상</translation>
</message>
<message>
<source>Predict, then reveal</source>
<translation>예상한 뒤 공개</translation>
</message>
<message>
<source>Present</source>
<translation>발표</translation>
</message>
<message>
<source>Present the lesson</source>
<translation>수업 발표</translation>
</message>
<message>
<source>Present what is on show</source>
<translation>현재 보이는 내용 발표</translation>
</message>
<message>
<source>Press F4 to show the text. Ask the class to find the two gates.</source>
<translation>F4 키를 누르면 식이 보입니다. 두 게이트를 찾아보게 하세요.</translation>
</message>
<message>
<source>Press F4, and take a formula from the class.</source>
<translation>F4 키를 누르고 학생들에게 수식을 받아 보세요.</translation>
</message>
<message>
<source>Press Generate. Each sample is drawn, and fed back in.</source>
<translation>‘생성’을 누르세요. 샘플을 하나씩 뽑아 다시 입력으로 넣습니다.</translation>
</message>
<message>
<source>Press Train to learn, then click the curve to go back.</source>
<translation>‘학습’을 누른 뒤 곡선을 클릭하면 그때로 돌아갑니다.</translation>
</message>
<message>
<source>Previous sample of the batch</source>
<translation>배치의 이전 샘플</translation>
</message>
<message>
<source>Previous stop or tick</source>
<translation>이전 화면 또는 틱</translation>
</message>
<message>
<source>Previous tensor</source>
<translation>이전 텐서</translation>
</message>
<message>
<source>Previous training step</source>
<translation>이전 학습 스텝</translation>
</message>
<message>
<source>Probe</source>
<translation>단서</translation>
</message>
<message>
<source>Probe: draw on it</source>
<translation>단서: 직접 그려 보세요</translation>
</message>
<message>
<source>Prompt</source>
<translation>프롬프트</translation>
</message>
<message>
<source>Published GPT-2 weights. Type a prompt above and step forward. The loss is how surprised the model is by each next token of the prompt, and the backward pass starts from there.</source>
<translation>공개된 GPT-2 가중치입니다. 위에 프롬프트를 입력하고 앞으로 진행하세요. 손실은 프롬프트의 다음 토큰 하나하나가 모델에 얼마나 뜻밖인지를 나타내며, 역전파는 거기서 시작합니다.</translation>
</message>
<message>
<source>Published weights are not trained, replaced or exported here, because that would copy them all. You can step forward and backward, and edit any weight. To train a small model of the same kind, open the scene tiny-gpt.</source>
<translation>공개 가중치는 전부 복사해야 하므로 여기서 학습하거나 교체하거나 내보내지 않습니다. 앞뒤로 진행하거나 개별 가중치를 편집할 수는 있습니다. 같은 종류의 작은 모델을 학습하려면 tiny-gpt 장면을 여세요.</translation>
</message>
<message>
<source>Published weights are not trained, so there is nothing to freeze.</source>
<translation>공개 가중치는 학습하지 않으므로 동결할 것이 없습니다.</translation>
</message>
<message>
<source>Published weights fit only their own settings. You can edit single weights.</source>
<translation>공개 가중치는 원래의 설정에만 맞습니다. 개별 가중치는 편집할 수 있습니다.</translation>
</message>
<message>
<source>Pulls</source>
<translation>당기는 횟수</translation>
</message>
<message>
<source>Put “not” before “good”, and the verdict is {{answer}}. The state carried “not” forward to the next word.</source>
<translation>“good” 앞에 “not”을 넣으면 판정은 {{answer}}입니다. 상태가 “not”을 다음 단어까지 기억한 것입니다.</translation>
</message>
<message>
<source>PyTorch</source>
<translation>PyTorch</translation>
</message>
<message>
<source>PyTorch module</source>
<translation>PyTorch 모듈</translation>
</message>
<message>
<source>Queries</source>
<translation>쿼리</translation>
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
<translation>끝내기</translation>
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
<translation>RMSprop 갱신</translation>
</message>
<message>
<source>RNN</source>
<translation>RNN</translation>
</message>
<message>
<source>Raise by 0.1</source>
<translation>0.1 올리기</translation>
</message>
<message>
<source>Raising one score lowers all the others, each as much as that score's probability.</source>
<translation>한 점수를 올리면 나머지는 모두 그 점수의 확률만큼씩 내려갑니다.</translation>
</message>
<message>
<source>Raising one score takes weight from the others, so each gradient is set against their mean.</source>
<translation>한 점수를 올리면 나머지의 비중이 줄어들므로, 각 그레디언트에서 그 평균을 뺍니다.</translation>
</message>
<message>
<source>Random</source>
<translation>무작위</translation>
</message>
<message>
<source>Randomise</source>
<translation>무작위로</translation>
</message>
<message>
<source>Range</source>
<translation>범위</translation>
</message>
<message>
<source>Raw scores</source>
<translation>점수 그대로</translation>
</message>
<message>
<source>ReLU</source>
<translation>ReLU</translation>
</message>
<message>
<source>ReLU keeps a positive sum and turns any other into 0.</source>
<translation>ReLU는 합이 양수이면 그대로 두고, 아니면 0으로 만듭니다.</translation>
</message>
<message>
<source>Reach of memory</source>
<translation>기억이 닿는 거리</translation>
</message>
<message>
<source>Read as</source>
<translation>읽는 방식</translation>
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
<source>Recall first</source>
<translation>첫 입력 기억</translation>
</message>
<message>
<source>Recomputed</source>
<translation>다시 계산됨</translation>
</message>
<message>
<source>Record a stop</source>
<translation>화면 추가</translation>
</message>
<message>
<source>Record this stop again</source>
<translation>이 화면을 현재 모습으로 바꾸기</translation>
</message>
<message>
<source>Recover</source>
<translation>복구</translation>
</message>
<message>
<source>Recurrent</source>
<translation>순환 신경망</translation>
</message>
<message>
<source>Redo</source>
<translation>다시 실행</translation>
</message>
<message>
<source>Redo {change}</source>
<translation>{change} 다시 실행</translation>
</message>
<message>
<source>Reduce motion</source>
<translation>동작 줄이기</translation>
</message>
<message>
<source>Regression</source>
<translation>회귀</translation>
</message>
<message>
<source>Release</source>
<translation>해제</translation>
</message>
<message>
<source>Release what is held</source>
<translation>고정한 값 해제</translation>
</message>
<message>
<source>Remove</source>
<translation>제거</translation>
</message>
<message>
<source>Remove this run</source>
<translation>이 실행 제거</translation>
</message>
<message>
<source>Rename the scene</source>
<translation>장면 이름 바꾸기</translation>
</message>
<message>
<source>Rename…</source>
<translation>이름 바꾸기…</translation>
</message>
<message>
<source>Reset</source>
<translation>초기화</translation>
</message>
<message>
<source>Reset acts</source>
<translation>리셋 위치</translation>
</message>
<message>
<source>Reset to the initial weights</source>
<translation>처음 가중치로 초기화</translation>
</message>
<message>
<source>Reset with new weights</source>
<translation>새 가중치로 초기화</translation>
</message>
<message>
<source>Return</source>
<translation>돌아가기</translation>
</message>
<message>
<source>Return to the prepared stop</source>
<translation>준비한 화면으로 돌아가기</translation>
</message>
<message>
<source>Reusing those factors is what makes backpropagation cheap.</source>
<translation>이 인수들을 다시 쓰기 때문에 역전파는 계산이 적게 듭니다.</translation>
</message>
<message>
<source>Revealed: {caption}</source>
<translation>공개 후: {caption}</translation>
</message>
<message>
<source>Reverse letters</source>
<translation>글자 뒤집기</translation>
</message>
<message>
<source>Reward of an episode</source>
<translation>에피소드 보상</translation>
</message>
<message>
<source>Reward of an episode, with these weights</source>
<translation>현재 가중치의 에피소드 보상</translation>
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
<translation>비었거나 형식이 다른 셀이 있어 제외한 행: {rows:,}개 중 {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>Rows left out for being longer than the window of {length:,}: {count:,} (line {lines}).</source>
<translation>구간 길이({length:,})보다 길어 제외한 행: {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>Rows left out for having more than {width} cells: {count:,} (line {lines}).</source>
<translation>셀이 {width}개를 넘어 제외한 행: {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>Rows left out for having no text: {count:,} (line {lines}).</source>
<translation>텍스트가 없어 제외한 행: {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>Rows that repeat another's “{name}”: {count:,}.</source>
<translation>“{name}” 값이 다른 행과 겹치는 행: {count:,}개.</translation>
</message>
<message>
<source>Rows {first}–{last} of {count}.</source>
<translation>{count}행 중 {first}–{last}행.</translation>
</message>
<message>
<source>Run</source>
<translation>실행</translation>
</message>
<message>
<source>Running sum</source>
<translation>누적 합</translation>
</message>
<message>
<source>Running text</source>
<translation>이어지는 글</translation>
</message>
<message>
<source>SAMPLES</source>
<translation>샘플</translation>
</message>
<message>
<source>SGD</source>
<translation>SGD</translation>
</message>
<message>
<source>SNAIL</source>
<translation>SNAIL</translation>
</message>
<message>
<source>SNAIL needs sequences with a target at every position</source>
<translation>SNAIL에는 모든 위치에 목푯값이 있는 시퀀스가 필요합니다</translation>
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
<translation>모두 같음</translation>
</message>
<message>
<source>Same settings</source>
<translation>설정 같음</translation>
</message>
<message>
<source>Sample another answer</source>
<translation>다른 답 뽑기</translation>
</message>
<message>
<source>Sample {sample} of {batch}</source>
<translation>샘플 {sample} / {batch}</translation>
</message>
<message>
<source>Samples</source>
<translation>샘플 수</translation>
</message>
<message>
<source>Samples seen</source>
<translation>본 샘플 수</translation>
</message>
<message>
<source>Save</source>
<translation>저장</translation>
</message>
<message>
<source>Save as WAV</source>
<translation>WAV로 저장</translation>
</message>
<message>
<source>Save as…</source>
<translation>다른 이름으로 저장…</translation>
</message>
<message>
<source>Save the changes to “{title}”?</source>
<translation>“{title}”의 변경 내용을 저장하시겠습니까?</translation>
</message>
<message>
<source>Save the marks</source>
<translation>채점 결과 저장</translation>
</message>
<message>
<source>Save the scene</source>
<translation>장면 저장</translation>
</message>
<message>
<source>Save the sound</source>
<translation>소리 저장</translation>
</message>
<message>
<source>Save the sound…</source>
<translation>소리 저장…</translation>
</message>
<message>
<source>Save the students' copy</source>
<translation>학생용 파일 저장</translation>
</message>
<message>
<source>Save the students' copy…</source>
<translation>학생용 파일 저장…</translation>
</message>
<message>
<source>Saved {path}. It opens as the exercise.</source>
<translation>{path}에 저장했습니다. 이 파일은 연습 문제로 열립니다.</translation>
</message>
<message>
<source>Save…</source>
<translation>저장…</translation>
</message>
<message>
<source>Saving…</source>
<translation>저장하는 중…</translation>
</message>
<message>
<source>Scale the recurrent matrix down</source>
<translation>순환 행렬 줄이기</translation>
</message>
<message>
<source>Scale the recurrent matrix up</source>
<translation>순환 행렬 키우기</translation>
</message>
<message>
<source>Scaled dot</source>
<translation>스케일드 내적</translation>
</message>
<message>
<source>Scaling</source>
<translation>스케일링</translation>
</message>
<message>
<source>Scenes</source>
<translation>장면</translation>
</message>
<message>
<source>Scenes (*.json)</source>
<translation>장면 (*.json)</translation>
</message>
<message>
<source>Scenes (*.json);;All files (*)</source>
<translation>장면 (*.json);;모든 파일 (*)</translation>
</message>
<message>
<source>Scenes and data</source>
<translation>장면 및 데이터</translation>
</message>
<message>
<source>Scenes opens the course, Lesson teaches each scene, and Present fills the screen. Ctrl+P finds any command. Next begins the course.</source>
<translation>‘장면’은 강좌를 열고, ‘수업’은 각 장면을 설명하고, ‘발표’는 전체 화면으로 보여 줍니다. Ctrl+P로 어떤 명령이든 찾을 수 있습니다. ‘다음’을 누르면 강좌가 시작됩니다.</translation>
</message>
<message>
<source>Scenes…</source>
<translation>장면…</translation>
</message>
<message>
<source>Score</source>
<translation>점수</translation>
</message>
<message>
<source>Scroll for more.</source>
<translation>스크롤하면 더 보입니다.</translation>
</message>
<message>
<source>Se&amp;lect</source>
<translation>선택(&amp;L)</translation>
</message>
<message>
<source>Se&amp;quence</source>
<translation>시퀀스(&amp;Q)</translation>
</message>
<message>
<source>Second start</source>
<translation>둘째 출발점</translation>
</message>
<message>
<source>Second weight</source>
<translation>둘째 가중치</translation>
</message>
<message>
<source>Seconds</source>
<translation>초</translation>
</message>
<message>
<source>Seed</source>
<translation>시드</translation>
</message>
<message>
<source>Select a gate, a state or another computed value to hold.</source>
<translation>고정할 게이트나 상태, 또는 그 밖의 계산된 값을 선택하세요.</translation>
</message>
<message>
<source>Select a number and make it a blank. For a weight, students work out its updated value.</source>
<translation>숫자를 선택해 빈칸으로 만드세요. 가중치라면 학생이 갱신된 값을 구하게 됩니다.</translation>
</message>
<message>
<source>Select a number, or a block</source>
<translation>숫자 또는 범위 선택</translation>
</message>
<message>
<source>Select a weight</source>
<translation>가중치를 선택하세요</translation>
</message>
<message>
<source>Select a weight, an input or a target to type a new value.</source>
<translation>새 값을 입력하려면 가중치, 입력, 목푯값 중 하나를 선택하세요.</translation>
</message>
<message>
<source>Select all</source>
<translation>모두 선택</translation>
</message>
<message>
<source>Select nothing, or stop presenting</source>
<translation>선택 해제 또는 발표 끝내기</translation>
</message>
<message>
<source>Select some numbers first: click one, or press Ctrl+A for a whole matrix.</source>
<translation>먼저 숫자를 선택하세요. 하나를 클릭하거나, Ctrl+A를 눌러 행렬 전체를 선택합니다.</translation>
</message>
<message>
<source>Select the whole tensor</source>
<translation>텐서 전체 선택</translation>
</message>
<message>
<source>Selected numbers</source>
<translation>선택한 숫자</translation>
</message>
<message>
<source>Selected weights</source>
<translation>선택한 가중치</translation>
</message>
<message>
<source>Self</source>
<translation>셀프</translation>
</message>
<message>
<source>Self: from the inputs. Cross: from the answer so far</source>
<translation>셀프는 입력에서, 크로스는 지금까지의 답에서 만듭니다</translation>
</message>
<message>
<source>Semicolon</source>
<translation>세미콜론</translation>
</message>
<message>
<source>Separator</source>
<translation>구분 기호</translation>
</message>
<message>
<source>Series</source>
<translation>시계열</translation>
</message>
<message>
<source>Set the scene up as the class should see it, then record a stop.</source>
<translation>학생들에게 보일 모습으로 장면을 맞춘 뒤 ‘화면 추가’를 누르세요.</translation>
</message>
<message>
<source>Settings</source>
<translation>설정</translation>
</message>
<message>
<source>Settings panel</source>
<translation>설정 패널</translation>
</message>
<message>
<source>Shape</source>
<translation>입출력 구조</translation>
</message>
<message>
<source>Shapes</source>
<translation>도형</translation>
</message>
<message>
<source>Shared axis</source>
<translation>공통 축</translation>
</message>
<message>
<source>Sheet</source>
<translation>시트</translation>
</message>
<message>
<source>Shifting or scaling a whole row changes nothing, so the gradient loses those two parts.</source>
<translation>행 전체를 옮기거나 키워도 결과는 같으므로, 그레디언트에서 그 두 성분이 빠집니다.</translation>
</message>
<message>
<source>Short reviews</source>
<translation>짧은 리뷰</translation>
</message>
<message>
<source>Shuffle</source>
<translation>섞기</translation>
</message>
<message>
<source>SiLU</source>
<translation>SiLU</translation>
</message>
<message>
<source>SiLU scales each number by its own sigmoid.</source>
<translation>SiLU는 각 값에 그 값의 시그모이드를 곱합니다.</translation>
</message>
<message>
<source>Side</source>
<translation>한 변</translation>
</message>
<message>
<source>Sigmoid</source>
<translation>시그모이드</translation>
</message>
<message>
<source>Sine</source>
<translation>사인</translation>
</message>
<message>
<source>Sine table</source>
<translation>사인 표</translation>
</message>
<message>
<source>Slower</source>
<translation>느리게</translation>
</message>
<message>
<source>Small</source>
<translation>작은 값</translation>
</message>
<message>
<source>So a second cell, with weights of its own, reads from the right. When it reaches “bank”, it has seen the clue. Each output reads both states.</source>
<translation>그래서 가중치를 따로 가진 둘째 셀이 오른쪽부터 읽습니다. “bank”에 이르렀을 때는 이미 단서를 본 뒤입니다. 각 출력은 두 상태를 함께 읽습니다.</translation>
</message>
<message>
<source>So is one within this share</source>
<translation>오차가 이 비율 이내여도 정답입니다</translation>
</message>
<message>
<source>So it suits tagging, but not writing text or live speech.</source>
<translation>그래서 태깅에는 알맞지만 글 생성이나 실시간 음성에는 맞지 않습니다.</translation>
</message>
<message>
<source>So the first layer's gradients are all wrong. The first is {{gradient W1[1, 1]}}, which even has the wrong sign. The right values are marked ✓.</source>
<translation>그래서 첫 층 전체가 틀립니다. 첫 가중치의 그레디언트는 {{gradient W1[1, 1]}}인데, 부호까지 반대입니다. 올바른 값에는 ✓ 표시가 있습니다.</translation>
</message>
<message>
<source>So the surface has more than one valley. Two runs roll down from different starts.</source>
<translation>그래서 곡면에 골짜기가 여럿 생깁니다. 두 실행이 서로 다른 곳에서 굴러 내려갑니다.</translation>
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
<translation>소프트맥스</translation>
</message>
<message>
<source>Softmax makes the numbers positive and makes them add up to 1.</source>
<translation>소프트맥스는 수들을 합이 1인 양수로 바꿉니다.</translation>
</message>
<message>
<source>Softmax turns each row of scores into weights that add up to 1. The first token's are {{A[1, 1]}}, {{A[1, 2]}} and {{A[1, 3]}}.</source>
<translation>소프트맥스는 점수의 각 행을 합이 1인 가중치로 바꿉니다. 첫 토큰의 가중치는 {{A[1, 1]}}, {{A[1, 2]}}, {{A[1, 3]}}입니다.</translation>
</message>
<message>
<source>Softplus is a ReLU with its corner rounded off, so it is always positive.</source>
<translation>소프트플러스는 모서리를 둥글린 ReLU여서 항상 양수입니다.</translation>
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
<source>Something went wrong inside Tickgrad. Your scene is still here.</source>
<translation>Tickgrad 내부에서 문제가 생겼습니다. 장면은 그대로 있습니다.</translation>
</message>
<message>
<source>Something went wrong. A report waits after the presentation.</source>
<translation>문제가 생겼습니다. 발표가 끝나면 보고서를 볼 수 있습니다.</translation>
</message>
<message>
<source>Sound</source>
<translation>소리</translation>
</message>
<message>
<source>Spaces</source>
<translation>공백</translation>
</message>
<message>
<source>Spectral radius: {listed}{saturation}</source>
<translation>스펙트럼 반지름: {listed}{saturation}</translation>
</message>
<message>
<source>Speed</source>
<translation>속도</translation>
</message>
<message>
<source>Spellings joined in “{name}”: {pairs}.</source>
<translation>“{name}”에서 하나로 합친 표기: {pairs}.</translation>
</message>
<message>
<source>Spirals</source>
<translation>나선</translation>
</message>
<message>
<source>Spotlight</source>
<translation>스포트라이트</translation>
</message>
<message>
<source>Stage</source>
<translation>발표 영역</translation>
</message>
<message>
<source>Standard</source>
<translation>표준화</translation>
</message>
<message>
<source>Start</source>
<translation>시작</translation>
</message>
<message>
<source>State, update {time} of {length}</source>
<translation>상태, 갱신 {time} / {length}</translation>
</message>
<message>
<source>States</source>
<translation>상태</translation>
</message>
<message>
<source>Step</source>
<translation>계단</translation>
</message>
<message>
<source>Step back</source>
<translation>뒤로</translation>
</message>
<message>
<source>Step by</source>
<translation>진행 단위</translation>
</message>
<message>
<source>Step by block</source>
<translation>블록 단위로 진행</translation>
</message>
<message>
<source>Step by number</source>
<translation>숫자 단위로 진행</translation>
</message>
<message>
<source>Step by operation</source>
<translation>연산 단위로 진행</translation>
</message>
<message>
<source>Step by phase</source>
<translation>단계 단위로 진행</translation>
</message>
<message>
<source>Step forward</source>
<translation>앞으로</translation>
</message>
<message>
<source>Step function</source>
<translation>계단 함수</translation>
</message>
<message>
<source>Step {step:,}</source>
<translation>스텝 {step:,}</translation>
</message>
<message>
<source>Step {step:,}: {note}</source>
<translation>스텝 {step:,}: {note}</translation>
</message>
<message>
<source>Step {step}, {phase}</source>
<translation>스텝 {step}, {phase}</translation>
</message>
<message>
<source>Step, from 0 to {end:,}</source>
<translation>스텝(0~{end:,})</translation>
</message>
<message>
<source>Steps</source>
<translation>스텝</translation>
</message>
<message>
<source>Steps a second</source>
<translation>초당 스텝 수</translation>
</message>
<message>
<source>Steps between two cuts</source>
<translation>절단선 사이의 시점 수</translation>
</message>
<message>
<source>Steps of padding count for nothing.</source>
<translation>패딩 시점은 계산에 넣지 않습니다.</translation>
</message>
<message>
<source>Stochastic gradient descent looks at one sample at a time. That sample has a surface of its own, on the right.</source>
<translation>확률적 경사 하강법은 샘플을 한 번에 하나만 봅니다. 오른쪽이 그 샘플만의 곡면입니다.</translation>
</message>
<message>
<source>Stop</source>
<translation>중지</translation>
</message>
<message>
<source>Stop after</source>
<translation>학습량 한도</translation>
</message>
<message>
<source>Stop when the gradient is longer than this</source>
<translation>그레디언트의 크기가 이보다 크면 중지합니다</translation>
</message>
<message>
<source>Stop when the gradient is shorter than this</source>
<translation>그레디언트의 크기가 이보다 작으면 중지합니다</translation>
</message>
<message>
<source>Stop when the mean loss of the last epoch is this low</source>
<translation>마지막 에포크의 평균 손실이 이만큼 낮아지면 중지합니다</translation>
</message>
<message>
<source>Stop {number}</source>
<translation>화면 {number}</translation>
</message>
<message>
<source>Stops</source>
<translation>수업 화면</translation>
</message>
<message>
<source>Store 30 random patterns in these 100 units, and the valleys run together. The energy still falls, but to a pattern that was never stored.</source>
<translation>유닛 100개에 무작위 패턴 30개를 저장하면 골짜기들이 뒤섞입니다. 에너지는 여전히 내려가지만, 저장한 적 없는 패턴에 닿습니다.</translation>
</message>
<message>
<source>Store all patterns</source>
<translation>모든 패턴 저장</translation>
</message>
<message>
<source>Stray cells in “{name}”, unlike the rest: {count:,} (line {lines}).</source>
<translation>“{name}”에서 나머지와 형식이 다른 셀: {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>Students</source>
<translation>학생</translation>
</message>
<message>
<source>Such as utf-8, cp1252 or cp949</source>
<translation>예: utf-8, cp1252, cp949</translation>
</message>
<message>
<source>Sum</source>
<translation>합</translation>
</message>
<message>
<source>Surface</source>
<translation>곡면</translation>
</message>
<message>
<source>Swap the two displays</source>
<translation>두 디스플레이 맞바꾸기</translation>
</message>
<message>
<source>Swap the words, and the outputs just swap with them. “Dog” is now the one bitten, but its chance of being the subject is still {{Y[3, 2]}}.</source>
<translation>단어를 맞바꾸면 출력도 자리만 바뀝니다. 이제 “dog”는 물리는 쪽인데, 주어(subject)일 확률은 여전히 {{Y[3, 2]}}입니다.</translation>
</message>
<message>
<source>Sweeps</source>
<translation>반복 횟수</translation>
</message>
<message>
<source>Switch this head off or on</source>
<translation>이 헤드 끄기/켜기</translation>
</message>
<message>
<source>Tab</source>
<translation>탭</translation>
</message>
<message>
<source>Table</source>
<translation>표</translation>
</message>
<message>
<source>Table of the selected numbers</source>
<translation>선택한 숫자의 표</translation>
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
<source>Take a vote: better, worse, or about the same?</source>
<translation>더 나을지, 못할지, 비슷할지 손을 들어 보게 하세요.</translation>
</message>
<message>
<source>Take the one-minute tour</source>
<translation>1분 둘러보기</translation>
</message>
<message>
<source>Tanh</source>
<translation>Tanh</translation>
</message>
<message>
<source>Target</source>
<translation>목푯값</translation>
</message>
<message>
<source>Targets</source>
<translation>목푯값</translation>
</message>
<message>
<source>Task</source>
<translation>과제</translation>
</message>
<message>
<source>Tea&amp;ch</source>
<translation>수업(&amp;C)</translation>
</message>
<message>
<source>Teacher forcing</source>
<translation>티처 포싱</translation>
</message>
<message>
<source>Teacher forcing gives each step the true previous character. Switch it off, as here, and an untrained network feeds on its own mistakes, $p_t$.</source>
<translation>티처 포싱은 시점마다 직전의 정답 글자를 넣어 줍니다. 지금처럼 끄면, 학습 전의 신경망은 자기가 틀린 답 $p_t$를 다시 입력으로 받습니다.</translation>
</message>
<message>
<source>Temperature</source>
<translation>온도</translation>
</message>
<message>
<source>Tensor</source>
<translation>텐서</translation>
</message>
<message>
<source>Terms may be nested {limit} deep at most.</source>
<translation>항은 최대 {limit}겹까지 중첩할 수 있습니다.</translation>
</message>
<message>
<source>Text</source>
<translation>텍스트</translation>
</message>
<message>
<source>That each dense block adds</source>
<translation>밀집 블록마다 추가하는 채널 수</translation>
</message>
<message>
<source>That holds no file, text or picture.</source>
<translation>파일, 텍스트, 그림이 들어 있지 않습니다.</translation>
</message>
<message>
<source>That is {count:,} numbers. Here up to {limit:,} can be selected.</source>
<translation>숫자가 {count:,}개입니다. 여기서는 {limit:,}개까지 선택할 수 있습니다.</translation>
</message>
<message>
<source>That is {count:,} tokens; the limit is {most:,}.</source>
<translation>토큰이 {count:,}개입니다. 한도는 {most:,}개입니다.</translation>
</message>
<message>
<source>That is {given:,} steps; the limit is {most:,}.</source>
<translation>시점이 {given:,}개입니다. 한도는 {most:,}개입니다.</translation>
</message>
<message>
<source>That one step throws the weights far away, onto a plateau where the gradient is only {{gradient length}}.</source>
<translation>그 한 걸음에 가중치가 멀리 튕겨 나가, 그레디언트가 {{gradient length}}밖에 안 되는 평지에 떨어집니다.</translation>
</message>
<message>
<source>That page needs training, which published weights do not get. Use Diagram or Heads.</source>
<translation>그 페이지에는 학습이 필요한데, 공개 가중치는 학습하지 않습니다. ‘다이어그램’이나 ‘헤드’를 사용하세요.</translation>
</message>
<message>
<source>That was the last gradient. No update follows, as published weights are not trained.</source>
<translation>마지막 그레디언트였습니다. 공개 가중치는 학습하지 않으므로 갱신은 없습니다.</translation>
</message>
<message>
<source>That was the last stop.</source>
<translation>마지막 화면입니다.</translation>
</message>
<message>
<source>That would be over an hour of video. Choose fewer ticks, or a higher speed.</source>
<translation>동영상이 한 시간을 넘게 됩니다. 틱 수를 줄이거나 속도를 높이세요.</translation>
</message>
<message>
<source>That would make {count:,} edited weights. The limit is {limit:,}.</source>
<translation>편집한 가중치가 {count:,}개가 됩니다. 한도는 {limit:,}개입니다.</translation>
</message>
<message>
<source>The GRU sits on the same plateau, and then finds the trick. After {{step}} updates its held-out loss is {{held-out loss}}.</source>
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
<translation>방향키로 학습 한 스텝을 앞뒤로 따라갑니다. 오른쪽 패널이 틱마다 계산 과정을 보여 줍니다.</translation>
</message>
<message>
<source>The background is the perceptron's answer at every point. A dot's colour is the answer that we want.</source>
<translation>배경색은 각 위치에서 퍼셉트론이 내는 답이고, 점의 색은 우리가 원하는 답입니다.</translation>
</message>
<message>
<source>The backward pass fills this in.</source>
<translation>역전파를 하면 채워집니다.</translation>
</message>
<message>
<source>The batch of step {step}</source>
<translation>스텝 {step}의 배치</translation>
</message>
<message>
<source>The batch's contours</source>
<translation>배치의 등고선</translation>
</message>
<message>
<source>The batch's surface</source>
<translation>배치의 곡면</translation>
</message>
<message>
<source>The best key gets weight 1, and all others 0.</source>
<translation>점수가 가장 높은 키의 가중치는 1, 나머지는 모두 0입니다.</translation>
</message>
<message>
<source>The best key's weight is its own score, and all others get 0.</source>
<translation>점수가 가장 높은 키는 그 점수가 가중치가 되고, 나머지는 모두 0입니다.</translation>
</message>
<message>
<source>The bias is a weight whose input is always 1.</source>
<translation>편향은 입력이 항상 1인 가중치입니다.</translation>
</message>
<message>
<source>The bias was added to every row, so it collects every row's gradient.</source>
<translation>편향은 모든 행에 더해졌으므로 모든 행의 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>The biases are frozen, as in the original example.</source>
<translation>원래 예제처럼 편향은 고정되어 있습니다.</translation>
</message>
<message>
<source>The blank “{name}”</source>
<translation>빈칸 “{name}”</translation>
</message>
<message>
<source>The candidate is the state that this step proposes, between −1 and 1.</source>
<translation>후보 값은 이 시점이 제안하는 상태로, −1과 1 사이입니다.</translation>
</message>
<message>
<source>The candidate is what this step would write into the cell, between −1 and 1.</source>
<translation>후보 값은 이 시점이 셀에 쓰려는 내용으로, −1과 1 사이입니다.</translation>
</message>
<message>
<source>The candidate says what to write, and the gate how much of it.</source>
<translation>무엇을 쓸지는 후보 값이, 얼마나 쓸지는 게이트가 정합니다.</translation>
</message>
<message>
<source>The candidate weighs the new input and the last hidden state.</source>
<translation>후보 값은 새 입력과 직전 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The candidate weighs the new input, and what the reset gate let through.</source>
<translation>후보 값은 새 입력과, 리셋 게이트가 통과시킨 값을 가중합합니다.</translation>
</message>
<message>
<source>The candidate's share of the new state.</source>
<translation>새 상태에서 후보 값이 차지하는 몫입니다.</translation>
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
<source>The cell body adds up what its dendrites bring: each input times its weight.</source>
<translation>세포체는 가지돌기가 가져온 값, 곧 입력과 가중치의 곱을 모두 더합니다.</translation>
</message>
<message>
<source>The cell has no weights. Add a matrix, as in W x.</source>
<translation>셀에 가중치가 없습니다. W x처럼 행렬을 추가하세요.</translation>
</message>
<message>
<source>The cell is updated by adding. That is the heart of the LSTM.</source>
<translation>셀은 덧셈으로 갱신됩니다. 이것이 LSTM의 핵심입니다.</translation>
</message>
<message>
<source>The change, times the learning rate η, is added.</source>
<translation>변화량에 학습률 η를 곱해 더합니다.</translation>
</message>
<message>
<source>The clipboard holds no numbers.</source>
<translation>클립보드에 숫자가 없습니다.</translation>
</message>
<message>
<source>The correction went too far: now {{x}} fires as well. This mistake will lower the bias again.</source>
<translation>너무 많이 고쳤습니다. 이제 {{x}}에서도 발화합니다. 이 실수 때문에 편향이 다시 내려갑니다.</translation>
</message>
<message>
<source>The cosine of an angle in radians.</source>
<translation>라디안으로 나타낸 각의 코사인입니다.</translation>
</message>
<message>
<source>The cosine's slope is minus the sine.</source>
<translation>코사인의 기울기는 사인에 −1을 곱한 것입니다.</translation>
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
<translation>디코더는 직전 토큰과 문맥을 읽습니다.</translation>
</message>
<message>
<source>The decoder writes until it chooses the end mark: {{answer}}. So the input and the output need not be equally long.</source>
<translation>디코더는 끝 표시를 고를 때까지 씁니다: {{answer}}. 그래서 입력과 출력의 길이가 달라도 됩니다.</translation>
</message>
<message>
<source>The diagram fills in as you get the blanks right.</source>
<translation>빈칸을 맞힐 때마다 다이어그램이 채워집니다.</translation>
</message>
<message>
<source>The diagram with its explanation</source>
<translation>다이어그램과 설명</translation>
</message>
<message>
<source>The effect of a change to the first input</source>
<translation>첫 입력을 바꾼 효과</translation>
</message>
<message>
<source>The encoder packs the letters into one context vector. The decoder reads that at every step, and writes them in reverse. Type up to four of the letters a to f.</source>
<translation>인코더가 글자들을 문맥 벡터 하나에 압축합니다. 디코더는 시점마다 그것을 읽고 글자들을 거꾸로 씁니다. a부터 f까지의 글자를 네 개까지 입력해 보세요.</translation>
</message>
<message>
<source>The encoder's states at all steps are kept, one row each.</source>
<translation>인코더의 모든 시점의 상태를 한 행씩 보관합니다.</translation>
</message>
<message>
<source>The error function squeezes each number to between −1 and 1.</source>
<translation>오차 함수는 각 값을 −1과 1 사이로 눌러 줍니다.</translation>
</message>
<message>
<source>The error is +1 if it should have fired, −1 if it should not have, else 0.</source>
<translation>오차는 발화해야 하는데 하지 않았으면 +1, 하지 말아야 하는데 했으면 −1, 그 밖에는 0입니다.</translation>
</message>
<message>
<source>The error surface</source>
<translation>오차 곡면</translation>
</message>
<message>
<source>The exercise has no blanks yet. Select a number and make it one.</source>
<translation>연습 문제에 아직 빈칸이 없습니다. 숫자를 선택해 빈칸으로 만드세요.</translation>
</message>
<message>
<source>The exercise's answer key</source>
<translation>연습 문제의 정답지</translation>
</message>
<message>
<source>The exercise's worksheet</source>
<translation>연습 문제의 문제지</translation>
</message>
<message>
<source>The exponent comes down as a factor, and is lowered by 1.</source>
<translation>지수가 계수로 내려오고, 지수는 1만큼 줄어듭니다.</translation>
</message>
<message>
<source>The exponential is its own slope.</source>
<translation>지수 함수는 자기 자신이 기울기입니다.</translation>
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
<translation>파일을 읽을 수 없습니다: {reason}.</translation>
</message>
<message>
<source>The file has no rows of data.</source>
<translation>파일에 데이터 행이 없습니다.</translation>
</message>
<message>
<source>The file has two biases for each gate, so the model now has two as well.</source>
<translation>파일에 게이트마다 편향이 두 개 있어, 모델의 편향도 두 개로 바꾸었습니다.</translation>
</message>
<message>
<source>The file holds a pickle, which could run code, so it is not opened. Save plain tensors, as with safetensors.torch.save_model(module, path).</source>
<translation>코드를 실행할 수 있는 pickle이 들어 있어 파일을 열지 않습니다. safetensors.torch.save_model(module, path) 등으로 텐서만 저장하세요.</translation>
</message>
<message>
<source>The file holds more than the limit of {limit} MB.</source>
<translation>파일의 내용이 한도인 {limit} MB를 넘습니다.</translation>
</message>
<message>
<source>The file is damaged, or has been cut short.</source>
<translation>파일이 손상되었거나 중간에 잘렸습니다.</translation>
</message>
<message>
<source>The file is empty.</source>
<translation>파일이 비어 있습니다.</translation>
</message>
<message>
<source>The file is only a Git LFS pointer. Fetch the weights with git lfs pull.</source>
<translation>이 파일은 Git LFS 포인터일 뿐입니다. git lfs pull 명령으로 가중치를 받으세요.</translation>
</message>
<message>
<source>The file keeps its numbers in other files, which are not opened.</source>
<translation>이 파일은 숫자를 다른 파일에 보관하고 있으며, 그 파일들은 열지 않습니다.</translation>
</message>
<message>
<source>The first layer draws straight lines. The second combines them into curves, and the output combines the curves into a spiral.</source>
<translation>첫 층은 직선을 긋습니다. 둘째 층은 직선을 모아 곡선을 만들고, 출력은 곡선을 모아 나선을 만듭니다.</translation>
</message>
<message>
<source>The first run fits the data's low hill, with a loss of {{loss}}. It sits in the shallow valley, where every small move is worse: a local minimum.</source>
<translation>첫째 실행은 데이터의 낮은 언덕에 맞췄고 손실은 {{loss}}입니다. 어느 쪽으로 조금 움직여도 나빠지는 이 얕은 골짜기가 극소점입니다.</translation>
</message>
<message>
<source>The first {count} samples</source>
<translation>처음 {count}개 샘플</translation>
</message>
<message>
<source>The first {read:.0f} of its {whole:,.0f} seconds were read.</source>
<translation>전체 {whole:,.0f}초 중 처음 {read:.0f}초를 읽었습니다.</translation>
</message>
<message>
<source>The folder of students' scenes</source>
<translation>학생들의 장면이 있는 폴더</translation>
</message>
<message>
<source>The folder {folder} is not there. Put it back, or beside the scene.</source>
<translation>{folder} 폴더가 없습니다. 원래 자리나 장면 파일 옆에 두세요.</translation>
</message>
<message>
<source>The forget gate decides, unit by unit, how much of the long-term memory $c$ to keep: {{f t=2}}.</source>
<translation>망각 게이트는 장기 기억 $c$를 얼마나 남길지 유닛마다 정합니다: {{f t=2}}</translation>
</message>
<message>
<source>The forget gate says how much of the old cell state to keep: 0 is none, 1 is all.</source>
<translation>망각 게이트는 이전 셀 상태를 얼마나 남길지 정합니다. 0이면 모두 버리고, 1이면 모두 남깁니다.</translation>
</message>
<message>
<source>The forget gate scales the old cell state, unit by unit.</source>
<translation>망각 게이트를 이전 셀 상태에 유닛별로 곱합니다.</translation>
</message>
<message>
<source>The forget gate weighs the new input and the last hidden state.</source>
<translation>망각 게이트는 새 입력과 직전 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The forget gate's gradient is large where there was much to forget.</source>
<translation>잊을 것이 많았던 곳에서 망각 게이트의 그레디언트가 큽니다.</translation>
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
<translation>배율의 그레디언트는 그레디언트에 정규화된 값 x̂을 곱해 모든 토큰에 대해 더한 것입니다.</translation>
</message>
<message>
<source>The gate decides how much of the filter's result gets through.</source>
<translation>게이트는 필터의 결과를 얼마나 통과시킬지 정합니다.</translation>
</message>
<message>
<source>The gate works like an LSTM's input gate. The wire from below into “skip” carries the sum of the earlier layers' skips.</source>
<translation>게이트는 LSTM의 입력 게이트처럼 작동합니다. 아래에서 스킵으로 들어가는 선은 앞선 층들의 스킵을 더한 값입니다.</translation>
</message>
<message>
<source>The gradient along $c$ passes unchanged too: the dashed line is flat. The total differs only by what comes back through $h$.</source>
<translation>$c$를 따라가는 그레디언트도 그대로여서 점선이 평평합니다. 전체 그레디언트는 $h$를 거쳐 오는 몫만큼만 다릅니다.</translation>
</message>
<message>
<source>The gradient does not. It runs back to the window's first step and stops short of the dashed line, so each update costs the same, however long the stream.</source>
<translation>그레디언트는 건너가지 않고 점선에서 멈춥니다. 그래서 스트림이 아무리 길어도 갱신 한 번의 비용은 같습니다.</translation>
</message>
<message>
<source>The gradient enters at $h_2$, and passes the output gate and tanh. The cell state gets {{gradient c t=2}}.</source>
<translation>그레디언트는 $h_2$에서 들어와 출력 게이트와 tanh를 지납니다. 셀 상태가 받는 값은 {{gradient c t=2}}입니다.</translation>
</message>
<message>
<source>The gradient flips where the number was negative.</source>
<translation>수가 음수였던 곳에서는 그레디언트의 부호가 뒤집힙니다.</translation>
</message>
<message>
<source>The gradient flows back along the same weights: each input collects it from every unit it fed.</source>
<translation>그레디언트는 같은 가중치를 따라 거꾸로 흐릅니다. 각 입력은 자신이 값을 보낸 모든 유닛에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>The gradient gives a direction. It does not say how far to go.</source>
<translation>그레디언트는 방향을 알려 줄 뿐, 얼마나 가야 하는지는 알려 주지 않습니다.</translation>
</message>
<message>
<source>The gradient goes back to the row that this step read.</source>
<translation>그레디언트는 이 시점이 읽은 행으로 돌아갑니다.</translation>
</message>
<message>
<source>The gradient goes one step back in time, multiplied by the recurrent matrix once more.</source>
<translation>그레디언트가 한 시점 거슬러 가면서 순환 행렬이 한 번 더 곱해집니다.</translation>
</message>
<message>
<source>The gradient goes to whichever of the two was used.</source>
<translation>그레디언트는 둘 중 실제로 쓰인 쪽으로 갑니다.</translation>
</message>
<message>
<source>The gradient has exploded. Clip it by its norm, or lower the learning rate.</source>
<translation>그레디언트가 폭발했습니다. 노름으로 클리핑하거나 학습률을 낮추세요.</translation>
</message>
<message>
<source>The gradient is NaN at every step.</source>
<translation>그레디언트가 모든 시점에서 NaN입니다.</translation>
</message>
<message>
<source>The gradient is routed to the input that was chosen. In a tie, each gets half.</source>
<translation>그레디언트는 선택된 입력으로 갑니다. 둘이 같으면 절반씩 받습니다.</translation>
</message>
<message>
<source>The gradient is scaled by GELU's slope, which is near 0 far below zero and near 1 far above.</source>
<translation>그레디언트에 GELU의 기울기를 곱합니다. 기울기는 입력이 0보다 훨씬 작으면 0에, 훨씬 크면 1에 가깝습니다.</translation>
</message>
<message>
<source>The gradient is scaled by SiLU's slope, which is near 0 far below zero and near 1 far above.</source>
<translation>그레디언트에 SiLU의 기울기를 곱합니다. 기울기는 0보다 훨씬 작은 곳에서 0에, 훨씬 큰 곳에서 1에 가깝습니다.</translation>
</message>
<message>
<source>The gradient is scaled by the sigmoid's slope, which is at most ¼ and near 0 at both ends.</source>
<translation>그레디언트에 시그모이드의 기울기를 곱합니다. 기울기는 최대 ¼이고 양 끝에서는 0에 가깝습니다.</translation>
</message>
<message>
<source>The gradient is scaled by the slope of tanh, which is 1 in the middle and near 0 at both ends.</source>
<translation>그레디언트에 tanh의 기울기를 곱합니다. 기울기는 가운데에서 1이고 양 끝에서는 0에 가깝습니다.</translation>
</message>
<message>
<source>The gradient is twice the error, shared among the n outputs.</source>
<translation>그레디언트는 오차의 두 배를 출력 수 n으로 나눈 것입니다.</translation>
</message>
<message>
<source>The gradient of this loss is simply the error: output minus target.</source>
<translation>이 손실의 그레디언트는 오차 그 자체, 곧 출력에서 목푯값을 뺀 값입니다.</translation>
</message>
<message>
<source>The gradient passes where the sum was positive, and fades as ELU nears its floor.</source>
<translation>합이 양수였던 곳에서는 그레디언트가 통과하고, ELU가 바닥값에 가까워질수록 약해집니다.</translation>
</message>
<message>
<source>The gradient passes where the unit was on, and stops where it was off.</source>
<translation>그레디언트는 유닛이 켜져 있던 곳은 통과하고, 꺼져 있던 곳에서는 멈춥니다.</translation>
</message>
<message>
<source>The gradient passes where the unit was on. Where it was off, a small part still leaks through.</source>
<translation>유닛이 켜져 있던 곳에서는 그레디언트가 통과합니다. 꺼져 있던 곳에서도 조금은 새어 나갑니다.</translation>
</message>
<message>
<source>The gradient reaches the older cell state scaled only by the gate. No weight matrix is on this path.</source>
<translation>그레디언트는 게이트 값만 곱해져 이전 셀 상태에 닿습니다. 이 경로에는 가중치 행렬이 없습니다.</translation>
</message>
<message>
<source>The gradient reaches the older state scaled only by the gate. No weight matrix is on this path.</source>
<translation>그레디언트는 게이트 값만 곱해져 이전 상태에 닿습니다. 이 경로에는 가중치 행렬이 없습니다.</translation>
</message>
<message>
<source>The gradient's length has fallen to {level}.</source>
<translation>그레디언트의 크기가 {level}까지 작아졌습니다.</translation>
</message>
<message>
<source>The gradient's length has risen to {level}.</source>
<translation>그레디언트의 크기가 {level}까지 커졌습니다.</translation>
</message>
<message>
<source>The gradients are those of the built-in GRU.</source>
<translation>그레디언트는 내장 GRU의 것과 같습니다.</translation>
</message>
<message>
<source>The half is there to cancel the 2 when we differentiate.</source>
<translation>절반을 곱하는 것은 미분할 때 나오는 2를 없애기 위해서입니다.</translation>
</message>
<message>
<source>The heads' results are laid side by side.</source>
<translation>헤드들의 결과를 나란히 이어 붙입니다.</translation>
</message>
<message>
<source>The held-out loss is now {{held-out loss}}. The simplest forecast, which is to repeat the last value, has over four times as much.</source>
<translation>이제 검증 손실은 {{held-out loss}}입니다. 직전 값을 그대로 되풀이하는 가장 단순한 예측의 손실은 그 네 배가 넘습니다.</translation>
</message>
<message>
<source>The history of training</source>
<translation>학습 기록</translation>
</message>
<message>
<source>The hub could not be reached, so {name} was not downloaded. Check the connection.</source>
<translation>허브에 연결할 수 없어 {name} 모델을 다운로드하지 못했습니다. 연결을 확인하세요.</translation>
</message>
<message>
<source>The hub has no public model named {name}.</source>
<translation>허브에 이름이 {name}인 공개 모델이 없습니다.</translation>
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
<translation>입력 게이트는 후보 값을 얼마나 쓸지 정합니다. 0이면 전혀 쓰지 않고, 1이면 모두 씁니다.</translation>
</message>
<message>
<source>The input gate scales the candidate, unit by unit.</source>
<translation>입력 게이트를 후보 값에 유닛별로 곱합니다.</translation>
</message>
<message>
<source>The input gate weighs the new input and the last hidden state.</source>
<translation>입력 게이트는 새 입력과 직전 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The input {{x}} should fire, but does not. How will the weights change? $\Delta w = {{change_w}}$</source>
<translation>입력 {{x}}에서는 발화해야 하는데 하지 않습니다. 가중치는 어떻게 바뀔까요? $\Delta w = {{change_w}}$</translation>
</message>
<message>
<source>The key comes from the teacher's copy, and this is a student's.</source>
<translation>정답지는 교사용 파일에서 만드는데, 이 파일은 학생용입니다.</translation>
</message>
<message>
<source>The keys stand as columns, above the scores.</source>
<translation>키는 점수 위쪽에 열로 세워져 있습니다.</translation>
</message>
<message>
<source>The larger of the two is chosen.</source>
<translation>둘 중 큰 쪽을 고릅니다.</translation>
</message>
<message>
<source>The last layer's activation</source>
<translation>마지막 층의 활성화 함수</translation>
</message>
<message>
<source>The last line is differentiated. A line such as x = 2 gives a variable its value</source>
<translation>마지막 줄을 미분합니다. x = 2 같은 줄은 변수의 값을 정합니다</translation>
</message>
<message>
<source>The last training point cannot be deleted.</source>
<translation>마지막 남은 학습용 점은 삭제할 수 없습니다.</translation>
</message>
<message>
<source>The last was: {change}</source>
<translation>마지막 변경: {change}</translation>
</message>
<message>
<source>The last {count:,} steps are held out, from line {line}.</source>
<translation>{line}번째 줄부터 마지막 {count:,}개 시점을 검증용으로 떼어 둡니다.</translation>
</message>
<message>
<source>The last {steps:,} steps are too few for a window, so nothing is held out.</source>
<translation>마지막 {steps:,}개 시점으로는 구간 하나를 채울 수 없어 검증용 데이터를 두지 않습니다.</translation>
</message>
<message>
<source>The latest samples</source>
<translation>최근 샘플</translation>
</message>
<message>
<source>The layer's result is added to its input, for the next layer to read.</source>
<translation>층의 결과를 그 입력에 더해 다음 층에 넘깁니다.</translation>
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
<translation>모든 가중치에 걸친 그레디언트 전체의 크기입니다.</translation>
</message>
<message>
<source>The less probability the right answer was given, the larger the loss.</source>
<translation>정답에 준 확률이 낮을수록 손실이 큽니다.</translation>
</message>
<message>
<source>The less probability the right answer was given, the larger the loss. Several outputs are averaged.</source>
<translation>정답에 준 확률이 낮을수록 손실이 큽니다. 출력이 여럿이면 평균합니다.</translation>
</message>
<message>
<source>The lesson</source>
<translation>수업</translation>
</message>
<message>
<source>The lesson has its own settings. Ctrl+Z brings yours back.</source>
<translation>수업에는 자체 설정이 있습니다. Ctrl+Z를 누르면 이전 설정으로 돌아갑니다.</translation>
</message>
<message>
<source>The long-term memory c is what was kept plus what is written. Some books call this sum the memory gate.</source>
<translation>장기 기억 c는 남긴 것과 새로 쓴 것의 합입니다. 이 덧셈은 책에 따라 기억 게이트라고도, 셀 갱신이라고도 합니다.</translation>
</message>
<message>
<source>The loop unfolds into time steps that all use the same three matrices. Change the length: the number of weights stays put.</source>
<translation>고리를 시간에 따라 펼치면 모든 시점이 같은 행렬 세 개를 씁니다. 길이를 바꿔도 가중치 수는 그대로입니다.</translation>
</message>
<message>
<source>The loss has reached {level}.</source>
<translation>손실이 {level}에 도달했습니다.</translation>
</message>
<message>
<source>The loss is 0 if the pattern came back whole.</source>
<translation>패턴이 온전히 돌아왔으면 손실은 0입니다.</translation>
</message>
<message>
<source>The loss is NaN or infinite all over this range.</source>
<translation>이 범위 전체에서 손실이 NaN이거나 무한대입니다.</translation>
</message>
<message>
<source>The loss is half the sum of the squared errors.</source>
<translation>손실은 오차 제곱합의 절반입니다.</translation>
</message>
<message>
<source>The loss is not zero, because no sigmoid goes through all five points.</source>
<translation>다섯 점을 모두 지나는 시그모이드는 없으므로 손실이 0이 되지는 않습니다.</translation>
</message>
<message>
<source>The loss is the mean of the squared errors.</source>
<translation>손실은 오차 제곱의 평균입니다.</translation>
</message>
<message>
<source>The loss is {{loss}}. Hover over any number to light the numbers that it came from.</source>
<translation>손실은 {{loss}}입니다. 숫자에 마우스를 올리면 그 계산에 쓰인 숫자들이 강조됩니다.</translation>
</message>
<message>
<source>The loss only says which letter was right. Watch the weights find out where to look.</source>
<translation>손실은 어느 글자가 정답인지만 알려 줍니다. 가중치가 볼 곳을 스스로 찾아가는 것을 보세요.</translation>
</message>
<message>
<source>The losses of all steps are added up.</source>
<translation>모든 시점의 손실을 더합니다.</translation>
</message>
<message>
<source>The losses of all steps are averaged.</source>
<translation>모든 시점의 손실을 평균합니다.</translation>
</message>
<message>
<source>The losses of all tokens are added up.</source>
<translation>모든 토큰의 손실을 더합니다.</translation>
</message>
<message>
<source>The losses of all tokens are averaged.</source>
<translation>모든 토큰의 손실을 평균합니다.</translation>
</message>
<message>
<source>The lowest point is the best fit: weight {{W1}}, bias {{b1}}, loss {{loss}}.</source>
<translation>가장 낮은 곳이 가장 잘 맞는 곡선입니다. 가중치 {{W1}}, 편향 {{b1}}, 손실 {{loss}}입니다.</translation>
</message>
<message>
<source>The masked score of “sat” for “on” gets a gradient of {{gradient S[3, 4]}}. So all positions can train at once, and none sees its answer.</source>
<translation>“sat”이 “on”에 매긴 점수는 가려져 있어 그레디언트도 {{gradient S[3, 4]}}입니다. 그래서 정답을 엿보지 않고 모든 위치를 한꺼번에 학습합니다.</translation>
</message>
<message>
<source>The mistake of changing weights during the backward pass</source>
<translation>역전파 도중에 가중치를 바꾸는 실수</translation>
</message>
<message>
<source>The model does not fit this data: {cause}</source>
<translation>모델이 이 데이터에 맞지 않습니다: {cause}</translation>
</message>
<message>
<source>The model has changed since. Generate again.</source>
<translation>그 뒤로 모델이 바뀌었습니다. 다시 생성하세요.</translation>
</message>
<message>
<source>The model needs “{name}”, of shape {needed}, which the file lacks. It has: {found}.</source>
<translation>모델에 필요한 “{name}” 텐서(형상 {needed})가 파일에 없습니다. 파일에 있는 텐서: {found}.</translation>
</message>
<message>
<source>The module cannot be copied: {cause}</source>
<translation>모듈을 복사할 수 없습니다: {cause}</translation>
</message>
<message>
<source>The module fails on these inputs. {cause}. {place}</source>
<translation>모듈이 이 입력에서 실패합니다. {cause}. {place}</translation>
</message>
<message>
<source>The module keeps a state from one call to the next, which is not supported. {place}</source>
<translation>모듈이 호출 사이에 상태를 유지하며 이는 지원하지 않습니다. {place}</translation>
</message>
<message>
<source>The module should return a tensor of floating-point numbers.</source>
<translation>모듈은 부동소수점 텐서를 반환해야 합니다.</translation>
</message>
<message>
<source>The most steps in one sample</source>
<translation>샘플 하나의 최대 시점 수</translation>
</message>
<message>
<source>The most tokens that it reads at once</source>
<translation>한 번에 읽는 최대 토큰 수</translation>
</message>
<message>
<source>The most tokens. The rarest share one</source>
<translation>최대 토큰 수입니다. 드문 토큰은 하나로 묶습니다</translation>
</message>
<message>
<source>The n numbers of each row are averaged.</source>
<translation>각 행의 값 n개를 평균합니다.</translation>
</message>
<message>
<source>The name “{name}” is already taken.</source>
<translation>“{name}” 이름은 이미 쓰고 있습니다.</translation>
</message>
<message>
<source>The natural logarithm, which only a positive number has.</source>
<translation>자연로그입니다. 양수에서만 정의됩니다.</translation>
</message>
<message>
<source>The network around the cell already uses the name “{name}”.</source>
<translation>“{name}” 이름은 셀 바깥의 신경망에서 이미 쓰고 있습니다.</translation>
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
<translation>합이 임계치를 넘으면 뉴런이 발화해 1을 내고, 아니면 0을 냅니다.</translation>
</message>
<message>
<source>The neuron fires, giving 1, if its sum reaches the threshold. Otherwise it gives 0.</source>
<translation>합이 임계치에 이르면 뉴런이 발화해 1을 내고, 아니면 0을 냅니다.</translation>
</message>
<message>
<source>The neuron is wrong, and it cannot mend that. Each weight changes by the error times its input, and that is {{change_w}}.</source>
<translation>틀렸지만 고칠 방법이 없습니다. 가중치는 오차 × 입력만큼 바뀌는데, 그 값이 {{change_w}}입니다.</translation>
</message>
<message>
<source>The new input and the old state are weighed together. Every time step uses the same weights.</source>
<translation>새 입력과 이전 상태를 함께 가중합합니다. 모든 시점이 같은 가중치를 씁니다.</translation>
</message>
<message>
<source>The new state is a weighted mean of the old state and the candidate.</source>
<translation>새 상태는 이전 상태와 후보 값의 가중 평균입니다.</translation>
</message>
<message>
<source>The new state is a weighted mean: $h_t = z \, h_{t-1} + (1 - z) \, n$. With $z = {{z[1] t=2}}$, what is the first unit's state? $h = {{h[1] t=2}}$</source>
<translation>새 상태는 가중 평균입니다: $h_t = z \, h_{t-1} + (1 - z) \, n$. $z = {{z[1] t=2}}$일 때 첫 유닛의 값은? $h = {{h[1] t=2}}$</translation>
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
<translation>수를 정해진 지수로 거듭제곱합니다.</translation>
</message>
<message>
<source>The number loses its sign.</source>
<translation>수에서 부호를 뗍니다.</translation>
</message>
<message>
<source>The numbers go on unchanged, but no gradient returns this way.</source>
<translation>값은 그대로 전달되지만 이 길로는 그레디언트가 돌아오지 않습니다.</translation>
</message>
<message>
<source>The numbers of each row are added up.</source>
<translation>각 행의 값을 모두 더합니다.</translation>
</message>
<message>
<source>The numbers stay the same; only their arrangement changes.</source>
<translation>수는 그대로이고 배열만 바뀝니다.</translation>
</message>
<message>
<source>The numerator's gradient is divided in the same way.</source>
<translation>분자의 그레디언트도 같은 수로 나눕니다.</translation>
</message>
<message>
<source>The old state goes through the candidate's recurrent matrix.</source>
<translation>이전 상태가 후보 값의 순환 행렬을 거칩니다.</translation>
</message>
<message>
<source>The old state's share of the new one.</source>
<translation>새 상태에서 이전 상태가 차지하는 몫입니다.</translation>
</message>
<message>
<source>The one input becomes a context vector, which every step will read.</source>
<translation>입력 하나가 문맥 벡터가 되고, 모든 시점이 이것을 읽습니다.</translation>
</message>
<message>
<source>The only run cannot be removed.</source>
<translation>하나뿐인 실행은 제거할 수 없습니다.</translation>
</message>
<message>
<source>The optimum is worked out exactly, by dynamic programming.</source>
<translation>최적값은 동적 계획법으로 정확히 계산한 것입니다.</translation>
</message>
<message>
<source>The other {count} numbers go the same way.</source>
<translation>나머지 숫자 {count}개도 같은 방식으로 계산합니다.</translation>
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
<translation>출력 게이트는 셀 상태를 얼마나 내보일지 정합니다. 0이면 모두 감추고, 1이면 모두 내보입니다.</translation>
</message>
<message>
<source>The output gate weighs the new input and the last hidden state.</source>
<translation>출력 게이트는 새 입력과 직전 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The output is NaN everywhere, so there is no boundary.</source>
<translation>출력이 모든 곳에서 NaN이어서 경계가 없습니다.</translation>
</message>
<message>
<source>The output is the mean of the values under those weights. What is the first token's second number? $Z_{1,2} = {{Z[1, 2]}}$</source>
<translation>출력은 그 가중치로 밸류를 평균한 것입니다. 첫 토큰의 둘째 수는 얼마일까요? $Z_{1,2} = {{Z[1, 2]}}$</translation>
</message>
<message>
<source>The output layer turns each token's row into scores.</source>
<translation>출력층은 각 토큰의 행을 점수로 바꿉니다.</translation>
</message>
<message>
<source>The output layer weighs the hidden state.</source>
<translation>출력층은 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The output layer's activation</source>
<translation>출력층의 활성화 함수</translation>
</message>
<message>
<source>The output layer's weights are the embedding's</source>
<translation>출력층이 임베딩의 가중치를 함께 씁니다</translation>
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
<translation>학습에 쓸 부분이 무음입니다.</translation>
</message>
<message>
<source>The path crosses the contours at right angles. At the bottom the gradient's length is only {{gradient length}}, so the steps die away.</source>
<translation>경로는 등고선과 직각으로 만납니다. 바닥에서는 그레디언트의 크기가 {{gradient length}}밖에 안 되어 걸음이 저절로 잦아듭니다.</translation>
</message>
<message>
<source>The pattern has {side} × {side} units.</source>
<translation>패턴의 유닛은 {side} × {side}개입니다.</translation>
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
<source>The picture on the right has the caption “pole ring pole”. Each word asks with a query, and each of the nine regions, a row of $X$, answers with a key.</source>
<translation>오른쪽 그림의 캡션은 “pole ring pole”입니다. 단어가 쿼리로 물으면 아홉 영역($X$의 각 행)이 키로 답합니다.</translation>
</message>
<message>
<source>The pointer is on the other display. Esc brings it back.</source>
<translation>포인터가 다른 디스플레이에 있습니다. Esc를 누르면 돌아옵니다.</translation>
</message>
<message>
<source>The policy gradient. Going against it makes a pull more likely if its advantage was positive, and less likely if it was negative.</source>
<translation>정책 그레디언트입니다. 그 반대쪽으로 가면 어드밴티지가 양수였던 선택은 확률이 높아지고, 음수였던 선택은 낮아집니다.</translation>
</message>
<message>
<source>The price: SGD's two weights (left) never come to rest. Batches of 4 are less noisy, and here their loss stays in the pit, behind that of the full batch (right).</source>
<translation>대신 SGD의 두 가중치(왼쪽)는 끝내 멈추지 못합니다. 배치 크기 4는 잡음이 적어, 여기서는 그 손실이 전체 배치의 곡선과 겹친 채 웅덩이에 머뭅니다(오른쪽).</translation>
</message>
<message>
<source>The probabilities are laid end to end from 0 to 1. A random number falls on one, and that token is drawn.</source>
<translation>확률을 0부터 1까지 차례로 늘어놓고, 난수가 떨어진 자리의 토큰을 뽑습니다.</translation>
</message>
<message>
<source>The prompt has {count:,} tokens. The limit is {limit}.</source>
<translation>프롬프트의 토큰이 {count:,}개입니다. 한도는 {limit}개입니다.</translation>
</message>
<message>
<source>The prompt is not valid text.</source>
<translation>프롬프트가 올바른 텍스트가 아닙니다.</translation>
</message>
<message>
<source>The prompt is too long. The limit is {limit} tokens.</source>
<translation>프롬프트가 너무 깁니다. 한도는 토큰 {limit}개입니다.</translation>
</message>
<message>
<source>The recorded module does not give PyTorch's loss and gradient, so it does something that is not supported. {place}</source>
<translation>기록한 모듈의 손실과 그레디언트가 PyTorch와 다릅니다. 지원하지 않는 동작이 들어 있습니다. {place}</translation>
</message>
<message>
<source>The remedy is a table $P$ of sines and cosines, added to the words. Each pair of columns has its own rhythm, so each place gets its own pattern.</source>
<translation>해법은 사인과 코사인으로 된 표 $P$를 단어에 더하는 것입니다. 두 열씩 짝을 이루고, 짝마다 주기가 달라서 자리마다 고유한 무늬가 생깁니다.</translation>
</message>
<message>
<source>The report is on the clipboard. Nothing has been sent anywhere.</source>
<translation>보고서를 클립보드에 복사했습니다. 어디에도 보내지 않았습니다.</translation>
</message>
<message>
<source>The reset gate says how much of the old state the candidate may see.</source>
<translation>리셋 게이트는 후보 값이 이전 상태를 얼마나 볼지 정합니다.</translation>
</message>
<message>
<source>The reset gate scales what the candidate recalls of the past.</source>
<translation>리셋 게이트는 후보 값이 과거에서 떠올리는 양을 조절합니다.</translation>
</message>
<message>
<source>The reset gate weighs the new input and the last hidden state.</source>
<translation>리셋 게이트는 새 입력과 직전 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The residual path hands the gradient down unchanged, past the sublayer.</source>
<translation>잔차 경로는 하위 층을 건너뛰어 그레디언트를 그대로 내려보냅니다.</translation>
</message>
<message>
<source>The room sees up to four panels, in the order that you tick them.</source>
<translation>청중에게는 선택한 순서대로 패널이 네 개까지 보입니다.</translation>
</message>
<message>
<source>The room's screen is blank.</source>
<translation>강의실 화면을 가렸습니다.</translation>
</message>
<message>
<source>The rows were put in the order of “{name}”, oldest first.</source>
<translation>“{name}” 기준으로 오래된 행부터 정렬했습니다.</translation>
</message>
<message>
<source>The rule is sure to settle only when a separating line exists.</source>
<translation>이 규칙은 점들을 가르는 직선이 있을 때만 수렴이 보장됩니다.</translation>
</message>
<message>
<source>The same small network works on each token by itself.</source>
<translation>똑같은 작은 신경망을 토큰마다 따로 적용합니다.</translation>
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
<translation>샘플이 새로 만들어져 이전 샘플의 편집 내용이 사라졌습니다. Ctrl+Z로 되돌릴 수 있습니다.</translation>
</message>
<message>
<source>The scene “{name}”</source>
<translation>“{name}” 장면</translation>
</message>
<message>
<source>The scores are divided by the temperature before the softmax.</source>
<translation>소프트맥스에 넣기 전에 점수를 온도로 나눕니다.</translation>
</message>
<message>
<source>The scores are divided by the temperature. Above 1 that evens the chances out, and below 1 it sharpens them.</source>
<translation>점수를 온도로 나눕니다. 온도가 1보다 높으면 확률이 고르게 퍼지고, 낮으면 한쪽으로 쏠립니다.</translation>
</message>
<message>
<source>The scoring weights collect gradient from every pair of a query and a key.</source>
<translation>점수를 매기는 가중치는 모든 쿼리와 키의 쌍에서 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>The second run reaches the deep valley and fits the data's high hill, with a loss of {{loss}}. Only the start was different.</source>
<translation>둘째 실행은 깊은 골짜기에 닿아 데이터의 높은 언덕에 맞췄고, 손실은 {{loss}}입니다. 출발점만 달랐습니다.</translation>
</message>
<message>
<source>The second step mixes its input with the first state, {{h t=1}}. What is the sum? $s_2 = {{s t=2}}$</source>
<translation>둘째 시점은 입력을 첫 상태와 섞습니다. 첫 상태는 {{h t=1}}입니다. 합은 얼마일까요? $s_2 = {{s t=2}}$</translation>
</message>
<message>
<source>The share of a probe's units that are flipped</source>
<translation>단서에서 뒤집히는 유닛의 비율</translation>
</message>
<message>
<source>The share of pixels that are flipped</source>
<translation>뒤집히는 픽셀의 비율</translation>
</message>
<message>
<source>The share that is never trained on</source>
<translation>학습에 쓰지 않는 데이터의 비율</translation>
</message>
<message>
<source>The shares have different signs: the steps pull the weight different ways.</source>
<translation>몫의 부호가 서로 다릅니다. 시점마다 가중치를 다른 쪽으로 당기는 것입니다.</translation>
</message>
<message>
<source>The sheet “{name}” was read. The others are: {others}.</source>
<translation>“{name}” 시트를 읽었습니다. 다른 시트: {others}.</translation>
</message>
<message>
<source>The shift collects every token's gradient.</source>
<translation>이동량은 모든 토큰의 그레디언트를 모읍니다.</translation>
</message>
<message>
<source>The short-term memory h is the part of the cell state that the output gate shows.</source>
<translation>단기 기억 h는 셀 상태 가운데 출력 게이트가 내보이는 부분입니다.</translation>
</message>
<message>
<source>The sigmoid squashes each sum to between 0 and 1. The next layer then does the same again.</source>
<translation>시그모이드는 합을 0과 1 사이로 눌러 줍니다. 다음 층도 같은 일을 되풀이합니다.</translation>
</message>
<message>
<source>The sigmoid squeezes each sum to between 0 and 1.</source>
<translation>시그모이드는 각 합을 0과 1 사이로 눌러 줍니다.</translation>
</message>
<message>
<source>The sine of an angle in radians.</source>
<translation>라디안으로 나타낸 각의 사인입니다.</translation>
</message>
<message>
<source>The sine's slope is the cosine.</source>
<translation>사인의 기울기는 코사인입니다.</translation>
</message>
<message>
<source>The slope along the exponent is the result times the logarithm of the base.</source>
<translation>지수에 대한 기울기는 결과에 밑의 로그를 곱한 것입니다.</translation>
</message>
<message>
<source>The slope of a linear unit is 1, so the gradient passes unchanged.</source>
<translation>선형 유닛의 기울기는 1이므로 그레디언트가 그대로 통과합니다.</translation>
</message>
<message>
<source>The slope of a root is 1 over twice that root.</source>
<translation>제곱근의 기울기는 그 제곱근의 두 배의 역수입니다.</translation>
</message>
<message>
<source>The slope of softplus is the sigmoid.</source>
<translation>소프트플러스의 기울기는 시그모이드입니다.</translation>
</message>
<message>
<source>The slope of the error function is a bell curve.</source>
<translation>오차 함수의 기울기는 종 모양 곡선입니다.</translation>
</message>
<message>
<source>The slope of the logarithm is 1 over its input.</source>
<translation>로그의 기울기는 입력의 역수입니다.</translation>
</message>
<message>
<source>The small square in each unit is its answer over the whole plane.</source>
<translation>유닛 안의 작은 사각형은 평면 전체에서 그 유닛이 내는 답입니다.</translation>
</message>
<message>
<source>The smaller cell learns it too, to a held-out loss of {{held-out loss}}. For this task, the update gate is what matters.</source>
<translation>더 작은 셀도 배워 내어 검증 손실이 {{held-out loss}}입니다. 이 과제에서 중요한 것은 업데이트 게이트입니다.</translation>
</message>
<message>
<source>The smaller of the two is chosen.</source>
<translation>둘 중 작은 쪽을 고릅니다.</translation>
</message>
<message>
<source>The square marks the end of the text.</source>
<translation>네모는 글의 끝을 나타냅니다.</translation>
</message>
<message>
<source>The square root, which a negative number does not have.</source>
<translation>제곱근입니다. 음수에서는 정의되지 않습니다.</translation>
</message>
<message>
<source>The stage, as it is presented</source>
<translation>발표 중인 모습</translation>
</message>
<message>
<source>The state on the left ends the window before. It crosses the cut, and its gradient does not.</source>
<translation>왼쪽의 상태는 이전 구간의 마지막 상태입니다. 값은 절단선을 넘어오지만 그레디언트는 넘어가지 않습니다.</translation>
</message>
<message>
<source>The states of all time steps are kept, one row each.</source>
<translation>모든 시점의 상태를 한 행씩 보관합니다.</translation>
</message>
<message>
<source>The sublayer's result is added to its input, so it only has to learn a change.</source>
<translation>하위 층의 결과를 그 입력에 더하므로, 하위 층은 변화량만 배우면 됩니다.</translation>
</message>
<message>
<source>The sum $s_2$ mixes the input, through $W_{xh}$, with the old state, through $W_{hh}$. Its tanh is the new state: all that the network remembers.</source>
<translation>합 $s_2$는 $W_{xh}$를 거친 입력과 $W_{hh}$를 거친 이전 상태를 섞습니다. 그 tanh가 새 상태이며, 신경망의 기억은 이것이 전부입니다.</translation>
</message>
<message>
<source>The sum at which the neuron fires</source>
<translation>뉴런이 발화하는 합</translation>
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
<translation>이만큼 앞선 시점의 입력이 목푯값입니다</translation>
</message>
<message>
<source>The target marks the pulled arm with its advantage: the reward that followed, less a baseline. The loss is minus the advantage times the log of that pull's probability.</source>
<translation>목푯값은 당긴 레버에 어드밴티지, 곧 뒤따른 보상에서 기준선을 뺀 값을 표시합니다. 손실은 그 선택의 로그 확률에 어드밴티지를 곱하고 부호를 바꾼 것입니다.</translation>
</message>
<message>
<source>The target of a series must be a number, and “{name}” is not.</source>
<translation>시계열의 목푯값은 숫자여야 하는데, “{name}” 열은 숫자가 아닙니다.</translation>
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
<source>The temperature divides the scores before softmax. At 0 it always takes the likeliest word.</source>
<translation>온도는 소프트맥스 앞에서 점수를 나눕니다. 온도가 0이면 늘 가장 유력한 단어를 고릅니다.</translation>
</message>
<message>
<source>The tick's formula, under the diagram</source>
<translation>다이어그램 아래에 틱의 수식 표시</translation>
</message>
<message>
<source>The token with the highest score is chosen. A choice has no slope, so no gradient returns this way.</source>
<translation>점수가 가장 높은 토큰을 고릅니다. 선택에는 기울기가 없어 이쪽으로는 그레디언트가 돌아가지 않습니다.</translation>
</message>
<message>
<source>The tokenizer gives token {token}, which the model does not have.</source>
<translation>토크나이저가 모델에 없는 {token}번 토큰을 내놓습니다.</translation>
</message>
<message>
<source>The training process died. The run is kept up to step {step:,}; press Train to go on.</source>
<translation>학습 프로세스가 비정상 종료되었습니다. 실행은 스텝 {step:,}까지 남아 있습니다. 계속하려면 ‘학습’을 누르세요.</translation>
</message>
<message>
<source>The two are added, unit by unit.</source>
<translation>둘을 유닛별로 더합니다.</translation>
</message>
<message>
<source>The two are added.</source>
<translation>둘을 더합니다.</translation>
</message>
<message>
<source>The two are multiplied, unit by unit.</source>
<translation>둘을 유닛별로 곱합니다.</translation>
</message>
<message>
<source>The two are multiplied.</source>
<translation>둘을 곱합니다.</translation>
</message>
<message>
<source>The two outputs miss their targets by a loss of {{loss}}. Now we go backward.</source>
<translation>두 출력이 목푯값을 빗나가 손실은 {{loss}}입니다. 이제 거꾸로 갑니다.</translation>
</message>
<message>
<source>The two shares add up to 1.</source>
<translation>두 몫을 더하면 1입니다.</translation>
</message>
<message>
<source>The two vectors are laid end to end.</source>
<translation>두 벡터를 이어 붙입니다.</translation>
</message>
<message>
<source>The update gate mixes the old state with a candidate, and the reset gate decides how much of the past that candidate sees.</source>
<translation>업데이트 게이트는 이전 상태와 후보 값을 섞고, 리셋 게이트는 그 후보 값이 과거를 얼마나 볼지 정합니다.</translation>
</message>
<message>
<source>The update gate sets the balance between the old state and the candidate.</source>
<translation>업데이트 게이트는 이전 상태와 후보 값을 섞는 비율을 정합니다.</translation>
</message>
<message>
<source>The update gate weighs the new input and the last hidden state.</source>
<translation>업데이트 게이트는 새 입력과 직전 은닉 상태를 가중합합니다.</translation>
</message>
<message>
<source>The update overflowed. Lower the learning rate, or clip the gradient by its norm.</source>
<translation>갱신 중 오버플로가 났습니다. 학습률을 낮추거나 그레디언트를 노름으로 클리핑하세요.</translation>
</message>
<message>
<source>The velocity keeps most of what it had, and gains this step's gradient.</source>
<translation>속도는 이전 값을 대부분 유지하면서 이번 스텝의 그레디언트를 더합니다.</translation>
</message>
<message>
<source>The weight moves with its velocity, so steady slopes add up and zigzags cancel.</source>
<translation>가중치가 속도에 따라 움직이므로, 꾸준한 기울기는 쌓이고 지그재그는 상쇄됩니다.</translation>
</message>
<message>
<source>The weights</source>
<translation>가중치</translation>
</message>
<message>
<source>The weights are loaded. Ctrl+Z brings the old ones back.</source>
<translation>가중치를 불러왔습니다. Ctrl+Z로 이전 가중치를 되돌릴 수 있습니다.</translation>
</message>
<message>
<source>The weights are now a template: in $w$, the orange diagonals vote for a cross, and the blue ring for a square.</source>
<translation>가중치가 템플릿이 되었습니다. $w$의 주황색 대각선은 X자에, 파란색 테두리는 사각형에 표를 던집니다.</translation>
</message>
<message>
<source>The weights or inputs are too large. If training made them so, go back and lower the learning rate.</source>
<translation>가중치나 입력이 너무 큽니다. 학습 때문이라면 되돌아가 학습률을 낮추세요.</translation>
</message>
<message>
<source>The whole step, wherever the cursor is.</source>
<translation>커서 위치와 상관없이 스텝 전체를 보여 줍니다.</translation>
</message>
<message>
<source>The work could not be recovered, and stays in {folder}. {reason}</source>
<translation>작업을 복구하지 못했으며 {folder} 폴더에 남아 있습니다. {reason}</translation>
</message>
<message>
<source>The worked step</source>
<translation>스텝 풀이</translation>
</message>
<message>
<source>The {kept:,} commonest of {all:,} tokens are kept. The others, {share:.1%} of the text, become {rare}.</source>
<translation>토큰 {all:,}개 중 가장 흔한 {kept:,}개를 남깁니다. 텍스트의 {share:.1%}인 나머지는 {rare} 토큰이 됩니다.</translation>
</message>
<message>
<source>The µ-law spaces the classes more finely near silence. The real WaveNet has 256 of them.</source>
<translation>µ-법칙은 작은 소리일수록 클래스를 촘촘히 나눕니다. 실제 WaveNet의 클래스는 256개입니다.</translation>
</message>
<message>
<source>Their dilations are 1, 2, 4, …</source>
<translation>팽창률은 차례로 1, 2, 4, …</translation>
</message>
<message>
<source>Then causal attention lets the last row look at itself and all earlier rows. Of the five examples, it picks B, the one that it resembles.</source>
<translation>인과 어텐션으로 마지막 행이 자신과 앞의 모든 행을 봅니다. 다섯 예시 가운데서는 자신과 닮은 B를 고릅니다.</translation>
</message>
<message>
<source>There are four shapes; any more are random</source>
<translation>도형은 네 가지이고, 그보다 많은 패턴은 무작위입니다</translation>
</message>
<message>
<source>There is no audio device to play on. The sound can still be saved.</source>
<translation>재생할 오디오 장치가 없습니다. 소리를 저장할 수는 있습니다.</translation>
</message>
<message>
<source>There is no column “{name}”. The columns are: {known}</source>
<translation>“{name}” 열이 없습니다. 열 목록: {known}</translation>
</message>
<message>
<source>There is no display to open the window on. `tickgrad export` works without one.</source>
<translation>창을 열 디스플레이가 없습니다. `tickgrad export`는 디스플레이 없이도 됩니다.</translation>
</message>
<message>
<source>There is no equation here.</source>
<translation>수식이 없습니다.</translation>
</message>
<message>
<source>There is no function “{name}”. To multiply, write a *. The functions are {known}.</source>
<translation>“{name}” 함수는 없습니다. 곱하려면 * 기호를 쓰세요. 쓸 수 있는 함수는 {known}입니다.</translation>
</message>
<message>
<source>There is no sheet “{name}”. The sheets are: {known}</source>
<translation>“{name}” 시트가 없습니다. 시트 목록: {known}</translation>
</message>
<message>
<source>There is no slope at this point. Change the values or the formula.</source>
<translation>이 점에는 기울기가 없습니다. 값이나 수식을 바꾸세요.</translation>
</message>
<message>
<source>These four equations are a GRU. Press F4 and change them: the cell is unrolled, differentiated and trained like any other.</source>
<translation>이 네 식이 GRU입니다. F4 키를 눌러 바꿔 보세요. 다른 셀과 똑같이 펼쳐지고, 미분되고, 학습됩니다.</translation>
</message>
<message>
<source>These four operations make a sigmoid. Check that the result is L(1 − L).</source>
<translation>이 네 연산이 시그모이드입니다. 결과가 L(1 − L)과 같은지 확인해 보세요.</translation>
</message>
<message>
<source>These numbers come from playing the episode. Edit a weight instead.</source>
<translation>이 숫자들은 에피소드를 진행해서 나온 값입니다. 대신 가중치를 편집하세요.</translation>
</message>
<message>
<source>These numbers come from the prompt. Type another one instead.</source>
<translation>이 숫자들은 프롬프트에서 나옵니다. 대신 다른 프롬프트를 입력하세요.</translation>
</message>
<message>
<source>These numbers follow from the inputs and targets. Edit those instead.</source>
<translation>이 숫자들은 입력과 목푯값으로 정해집니다. 대신 입력이나 목푯값을 편집하세요.</translation>
</message>
<message>
<source>These samples were made from a file. Import it again to change them.</source>
<translation>파일에서 만든 샘플입니다. 바꾸려면 파일을 다시 가져오세요.</translation>
</message>
<message>
<source>Think of a heavy ball.</source>
<translation>무거운 공을 떠올려 보세요.</translation>
</message>
<message>
<source>This bracket is never closed.</source>
<translation>이 괄호가 닫히지 않았습니다.</translation>
</message>
<message>
<source>This divides by zero.</source>
<translation>0으로 나누고 있습니다.</translation>
</message>
<message>
<source>This feature is computed from the first two inputs. Edit those instead.</source>
<translation>이 특징은 처음 두 입력으로 계산합니다. 대신 그 입력을 편집하세요.</translation>
</message>
<message>
<source>This function is written {form}.</source>
<translation>이 함수는 {form} 형태로 씁니다.</translation>
</message>
<message>
<source>This has to be x, a state, or something computed from them.</source>
<translation>여기에는 x나 상태, 또는 이들로 계산한 값이 와야 합니다.</translation>
</message>
<message>
<source>This is Hebb's rule. It takes one pass, and no gradient.</source>
<translation>헤브 규칙입니다. 한 번만 훑으면 되고, 그레디언트도 필요 없습니다.</translation>
</message>
<message>
<source>This is Keras's old format. Save it as .weights.h5 or .keras with Keras 3.</source>
<translation>Keras의 이전 형식입니다. Keras 3에서 .weights.h5 또는 .keras 형식으로 저장하세요.</translation>
</message>
<message>
<source>This is a plain number, which nothing can change.</source>
<translation>이것은 무엇으로도 바뀌지 않는 상수입니다.</translation>
</message>
<message>
<source>This is a proof: no amount of training can help. It takes a hidden layer.</source>
<translation>이것은 증명입니다. 아무리 학습해도 소용없고, 은닉층이 있어야 합니다.</translation>
</message>
<message>
<source>This is a real network, and every number in it is computed. Press Next, or Page Down, to go on.</source>
<translation>실제 신경망이며, 안의 숫자는 모두 계산한 값입니다. 계속하려면 ‘다음’이나 Page Down을 누르세요.</translation>
</message>
<message>
<source>This is a slice: other weights move too, and the surface changes as they do.</source>
<translation>이것은 단면입니다. 다른 가중치도 움직이며, 그에 따라 곡면이 바뀝니다.</translation>
</message>
<message>
<source>This is cross-attention: the queries and the keys come from different places.</source>
<translation>쿼리와 키가 서로 다른 곳에서 오는 크로스 어텐션입니다.</translation>
</message>
<message>
<source>This is not a .safetensors, .npz, .weights.h5 or .keras file.</source>
<translation>.safetensors, .npz, .weights.h5, .keras 파일이 아닙니다.</translation>
</message>
<message>
<source>This is not a finite number.</source>
<translation>유한한 수가 아닙니다.</translation>
</message>
<message>
<source>This is one training window. The end of the series is held out, to test on the future. Untrained, the loss there is {{held-out loss}}.</source>
<translation>그림은 학습 구간 하나입니다. 전체 시계열의 끝부분(그림 밖)은 미래 예측을 검증하려고 떼어 둡니다. 학습 전의 검증 손실은 {{held-out loss}}입니다.</translation>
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
<translation>이 모델의 가중치는 약 {count:,}M(백만) 개입니다. 한도는 {limit}M 개입니다.</translation>
</message>
<message>
<source>This model has an operation that cannot be written for any size of batch.</source>
<translation>이 모델에는 임의의 배치 크기에 맞게 작성할 수 없는 연산이 있습니다.</translation>
</message>
<message>
<source>This model has no typed equations. Choose the kind Formula, or the cell Custom.</source>
<translation>이 모델에는 직접 입력한 수식이 없습니다. 종류를 ‘수식’으로, 또는 셀을 ‘사용자 정의’로 선택하세요.</translation>
</message>
<message>
<source>This model has weights for each position, so it takes inputs of length {length} only.</source>
<translation>이 모델은 위치마다 가중치가 있어서 길이가 {length}인 입력만 받습니다.</translation>
</message>
<message>
<source>This model learns by a rule of its own, so it has no gradients to train by.</source>
<translation>이 모델은 고유한 규칙으로 학습하므로 학습에 쓸 그레디언트가 없습니다.</translation>
</message>
<message>
<source>This model learns by a rule of its own, without the chain rule.</source>
<translation>이 모델은 연쇄 법칙 없이 고유한 규칙으로 학습합니다.</translation>
</message>
<message>
<source>This model needs samples to learn from.</source>
<translation>이 모델에는 학습할 샘플이 필요합니다.</translation>
</message>
<message>
<source>This model reads no data, so its task has to be “none”.</source>
<translation>이 모델은 데이터를 읽지 않으므로 과제가 “none”이어야 합니다.</translation>
</message>
<message>
<source>This module takes more than {most:,} operations.</source>
<translation>이 모듈은 연산이 {most:,}개를 넘습니다.</translation>
</message>
<message>
<source>This needs PyTorch, which is not installed. Run: pip install torch</source>
<translation>PyTorch가 필요하지만 설치되어 있지 않습니다. 실행: pip install torch</translation>
</message>
<message>
<source>This needs a Hopfield network.</source>
<translation>홉필드 신경망이 필요합니다.</translation>
</message>
<message>
<source>This needs a WaveNet or a decoder-only Transformer, on the task “A tone”.</source>
<translation>“단일 음” 과제의 WaveNet 또는 디코더 전용 트랜스포머가 필요합니다.</translation>
</message>
<message>
<source>This needs a model that reads all its tokens at once.</source>
<translation>모든 토큰을 한꺼번에 읽는 모델이 필요합니다.</translation>
</message>
<message>
<source>This needs a model with attention.</source>
<translation>어텐션이 있는 모델이 필요합니다.</translation>
</message>
<message>
<source>This needs a network with a loss at each time step.</source>
<translation>시점마다 손실이 있는 신경망이 필요합니다.</translation>
</message>
<message>
<source>This needs a presentation on a second display.</source>
<translation>보조 디스플레이에서 발표 중이어야 합니다.</translation>
</message>
<message>
<source>This needs a recurrent network.</source>
<translation>순환 신경망이 필요합니다.</translation>
</message>
<message>
<source>This needs a typed input, on a task that takes one.</source>
<translation>입력을 받는 과제에서, 먼저 입력을 직접 넣어야 합니다.</translation>
</message>
<message>
<source>This network has been trained already.</source>
<translation>이 신경망은 미리 학습되어 있습니다.</translation>
</message>
<message>
<source>This network is too large to map over the plane.</source>
<translation>이 신경망은 너무 커서 평면 위에 그릴 수 없습니다.</translation>
</message>
<message>
<source>This number follows from the others. Edit a weight, an input or a target.</source>
<translation>이 숫자는 다른 숫자들로 정해집니다. 가중치, 입력, 목푯값을 편집하세요.</translation>
</message>
<message>
<source>This number is given. Select a computed value, a gradient or a weight.</source>
<translation>이 숫자는 주어진 값입니다. 계산된 값, 그레디언트, 가중치 중에서 선택하세요.</translation>
</message>
<message>
<source>This number is held, so its formula is set aside until you release it.</source>
<translation>이 숫자는 고정되어 있어, 해제할 때까지 수식을 적용하지 않습니다.</translation>
</message>
<message>
<source>This one is a sigmoid neuron, spelled out. From here on, each click is one operation.</source>
<translation>시그모이드 뉴런을 풀어 쓴 수식입니다. 여기서부터는 한 번 누를 때마다 연산 하나가 진행됩니다.</translation>
</message>
<message>
<source>This outer update, over many episodes, is what taught it to explore.</source>
<translation>수많은 에피소드에 걸친 이 바깥쪽 갱신이 탐험하는 법을 가르쳤습니다.</translation>
</message>
<message>
<source>This page is for models with attention.</source>
<translation>어텐션이 있는 모델을 위한 페이지입니다.</translation>
</message>
<message>
<source>This page is for recurrent networks.</source>
<translation>순환 신경망을 위한 페이지입니다.</translation>
</message>
<message>
<source>This ravine is steep across and gentle along. So the steepest way down points mostly at the far wall, and hardly at the minimum.</source>
<translation>이 협곡은 가로로 가파르고 세로로 완만합니다. 그래서 내리막 방향은 최저점보다 맞은편 벽을 향합니다.</translation>
</message>
<message>
<source>This run has no steps yet. Train it first.</source>
<translation>이 실행에는 아직 스텝이 없습니다. 먼저 학습하세요.</translation>
</message>
<message>
<source>This scene has no lesson. Record some stops first.</source>
<translation>이 장면에는 수업이 없습니다. 먼저 수업 화면을 추가하세요.</translation>
</message>
<message>
<source>This scene has no training data. Type another prompt instead.</source>
<translation>이 장면에는 학습 데이터가 없습니다. 대신 다른 프롬프트를 입력하세요.</translation>
</message>
<message>
<source>This scene has no “{panel}”.</source>
<translation>이 장면에는 “{panel}” 패널이 없습니다.</translation>
</message>
<message>
<source>This step</source>
<translation>현재 스텝</translation>
</message>
<message>
<source>This step adds its share to the gradient of a matrix that all steps use.</source>
<translation>모든 시점이 함께 쓰는 행렬의 그레디언트에 이 시점이 제 몫을 더합니다.</translation>
</message>
<message>
<source>This takes a little while. Which gated cell is quicker depends on the task and the seed.</source>
<translation>시간이 조금 걸립니다. LSTM과 GRU 중 어느 쪽이 빠른지는 과제와 시드에 따라 다릅니다.</translation>
</message>
<message>
<source>This task has no right and wrong answers to count.</source>
<translation>이 과제에는 셀 수 있는 정답과 오답이 없습니다.</translation>
</message>
<message>
<source>This task has taken the place of your data. Ctrl+Z brings it back.</source>
<translation>이 과제가 내 데이터를 대체했습니다. Ctrl+Z로 되돌릴 수 있습니다.</translation>
</message>
<message>
<source>This task takes no typed input. Edit its inputs in the diagram instead.</source>
<translation>이 과제에는 입력을 직접 넣을 수 없습니다. 대신 그림에서 입력값을 고쳐 보세요.</translation>
</message>
<message>
<source>This task takes no typed input. Edit the numbers in the diagram instead.</source>
<translation>이 과제에는 입력을 직접 써넣을 수 없습니다. 다이어그램의 숫자를 편집하세요.</translation>
</message>
<message>
<source>This was simply added to the sum, so it gets the sum's gradient unchanged.</source>
<translation>합에 그냥 더해진 값이므로 합의 그레디언트를 그대로 받습니다.</translation>
</message>
<message>
<source>This weight is frozen, so its update is skipped.</source>
<translation>이 가중치는 동결되어 있어 갱신을 건너뜁니다.</translation>
</message>
<message>
<source>Three objects</source>
<translation>도형 세 개</translation>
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
<source>Three runs start at the same point of this bowl. Their learning rates are {{learning rate run=1}}, {{learning rate run=2}} and {{learning rate run=3}}. How can a rate be too large?</source>
<translation>세 실행이 그릇 모양 곡면의 같은 곳에서 출발합니다. 학습률은 각각 {{learning rate run=1}}, {{learning rate run=2}}, {{learning rate run=3}}입니다. 학습률이 너무 크면 어떻게 될까요?</translation>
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
<translation>임계치</translation>
</message>
<message>
<source>Through sigmoid and cross-entropy together, the gradient is probability minus target.</source>
<translation>시그모이드와 교차 엔트로피를 함께 거치면 그레디언트는 확률에서 목푯값을 뺀 값입니다.</translation>
</message>
<message>
<source>Through softmax and cross-entropy together, the gradient is probability minus target.</source>
<translation>소프트맥스와 교차 엔트로피를 함께 거치면 그레디언트는 확률에서 목푯값을 뺀 값입니다.</translation>
</message>
<message>
<source>Tickgrad ended before the changes to “{title}” were saved. Recover them, as of {when}?</source>
<translation>“{title}”의 변경 내용을 저장하기 전에 Tickgrad가 종료되었습니다. {when} 기준으로 복구할까요?</translation>
</message>
<message>
<source>Ticks</source>
<translation>틱</translation>
</message>
<message>
<source>Ticks a second</source>
<translation>초당 틱 수</translation>
</message>
<message>
<source>Ticks of this step</source>
<translation>현재 스텝의 틱</translation>
</message>
<message>
<source>Tied output</source>
<translation>가중치 공유</translation>
</message>
<message>
<source>Time</source>
<translation>시간</translation>
</message>
<message>
<source>Time series</source>
<translation>시계열</translation>
</message>
<message>
<source>Tiny stories</source>
<translation>짧은 이야기</translation>
</message>
<message>
<source>Title</source>
<translation>제목</translation>
</message>
<message>
<source>Titles, comments and footers set aside: {count:,} (line {lines}).</source>
<translation>제외한 제목, 주석, 바닥글: {count:,}개({lines}번째 줄).</translation>
</message>
<message>
<source>To</source>
<translation>끝</translation>
</message>
<message>
<source>To generate, it draws a sample, feeds it back in, and runs again. Out comes a tone at the pitch that it was trained on.</source>
<translation>생성할 때는 샘플 하나를 뽑아 다시 넣고 또 실행합니다. 학습한 것과 같은 높이의 음이 나옵니다.</translation>
</message>
<message>
<source>To mean 0 and deviation 1, or to the range 0 to 1. Fitted on the training part only</source>
<translation>평균 0과 표준편차 1, 또는 0~1 범위로 맞춥니다. 기준은 학습용 데이터로만 정합니다</translation>
</message>
<message>
<source>To write, it draws a word by its chance, adds it to the text, and runs again. After “anna found the”, several words would fit.</source>
<translation>글을 쓸 때는 확률에 따라 단어를 뽑아 덧붙이고 다시 실행합니다. “anna found the” 뒤에는 여러 단어가 어울립니다.</translation>
</message>
<message>
<source>To write, the network reads its own likeliest character. Here are its last eight steps. From “h” alone it goes on: {{answer}}</source>
<translation>글을 쓸 때 신경망은 자기가 고른 가장 유력한 글자를 읽습니다. 그림은 마지막 여덟 시점입니다. “h”에서 이렇게 이어집니다: {{answer}}</translation>
</message>
<message>
<source>Tokens</source>
<translation>토큰</translation>
</message>
<message>
<source>Tolerance</source>
<translation>허용 오차</translation>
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
<translation>Top k</translation>
</message>
<message>
<source>Top {shown} of {count}</source>
<translation>{count}개 중 상위 {shown}개</translation>
</message>
<message>
<source>Torch</source>
<translation>Torch</translation>
</message>
<message>
<source>Torch finds no {device} device on this machine</source>
<translation>Torch가 이 컴퓨터에서 {device} 장치를 찾지 못했습니다</translation>
</message>
<message>
<source>Train</source>
<translation>학습</translation>
</message>
<message>
<source>Train or stop</source>
<translation>학습/중지</translation>
</message>
<message>
<source>Train repeats that step. After {{step}} steps the loss is {{loss}}. Click the curve below to go back to any of them.</source>
<translation>‘학습’은 그 스텝을 되풀이합니다. {{step}}스텝 뒤의 손실은 {{loss}}입니다. 아래 곡선을 클릭하면 어느 스텝으로든 돌아갑니다.</translation>
</message>
<message>
<source>Train to fill this in.</source>
<translation>학습하면 채워집니다.</translation>
</message>
<message>
<source>Trained on “hello world”, it expects “l” after the first “l”, and “o” after the second. The input is the same, but the state is not.</source>
<translation>“hello world”를 학습하면 첫 “l” 뒤에는 “l”을, 둘째 “l” 뒤에는 “o”를 예측합니다. 입력은 같아도 상태가 다르기 때문입니다.</translation>
</message>
<message>
<source>Trained to recall the first input, unit 2 (the middle row of each band) writes at step 1, then keeps its update gate near 1. Held-out loss: {{held-out loss}}.</source>
<translation>첫 입력을 기억하도록 학습하면, 각 띠의 가운뎃줄 유닛은 첫 시점에 기록한 뒤 업데이트 게이트를 1 가까이에 둡니다. 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>Trained, it comes close to the best possible strategy. It has learned to explore first and exploit afterwards, from rewards alone.</source>
<translation>학습하고 나면 최적 전략에 가까워집니다. 먼저 탐험하고 나중에 활용하는 법을 보상만으로 배웠습니다.</translation>
</message>
<message>
<source>Training</source>
<translation>학습</translation>
</message>
<message>
<source>Training finds the same trick. In the last row of each band, the input gate opens at step 1 only, and the forget gate stays near 1. Held-out loss: {{held-out loss}}.</source>
<translation>학습도 같은 요령을 찾아냅니다. 각 띠의 맨 아랫줄을 보면, 입력 게이트는 첫 시점에만 열리고, 망각 게이트는 1 가까이에 머뭅니다. 검증 손실은 {{held-out loss}}입니다.</translation>
</message>
<message>
<source>Training loss</source>
<translation>학습 손실</translation>
</message>
<message>
<source>Training loss (dotted: held out)</source>
<translation>학습 손실(점선: 검증)</translation>
</message>
<message>
<source>Training taught it how to learn from examples. That is meta-learning.</source>
<translation>예시에서 배우는 방법을 학습한 것입니다. 이것이 메타 학습입니다.</translation>
</message>
<message>
<source>Training up to this stop…</source>
<translation>이 화면까지 학습하는 중…</translation>
</message>
<message>
<source>Transformer</source>
<translation>트랜스포머</translation>
</message>
<message>
<source>Truncate at</source>
<translation>절단 길이</translation>
</message>
<message>
<source>Truncated BPTT</source>
<translation>절단 시간펼침 역전파</translation>
</message>
<message>
<source>Try it as a student</source>
<translation>학생으로 풀어 보기</translation>
</message>
<message>
<source>Try the exercise, or go back</source>
<translation>연습 문제 풀어 보기/돌아가기</translation>
</message>
<message>
<source>Twice as many steps, and still {{weight count}} weights. The same network reads a sequence of any length.</source>
<translation>길이가 두 배가 되어도 가중치는 그대로 {{weight count}}개입니다. 같은 신경망으로 어떤 길이의 시퀀스든 읽습니다.</translation>
</message>
<message>
<source>Two</source>
<translation>둘</translation>
</message>
<message>
<source>Two biases place one bump, and the data has two hills. The start decides which hill the bump settles on. Press Train.</source>
<translation>편향 두 개가 봉우리 하나의 자리를 정하는데, 데이터에는 언덕이 둘 있습니다. 어느 언덕에 자리 잡을지는 출발점이 정합니다. ‘학습’을 누르세요.</translation>
</message>
<message>
<source>Two gradients meet at $h_2$: one from the future, and now one from its own output. They add up to {{gradient h t=2}}.</source>
<translation>$h_2$에서 두 그레디언트가 만납니다. 미래에서 온 것에 자신의 출력에서 온 것을 더하면 {{gradient h t=2}}입니다.</translation>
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
<translation>입력 두 개 추가</translation>
</message>
<message>
<source>Two of 50 numbers are flagged with a 1: one at $t = 5$, and one beyond those shown. Their sum $y$ is asked for at the end. Guessing the mean has a loss of $1/6$.</source>
<translation>수 50개 중 둘에 표시 1이 붙습니다. 하나는 $t = 5$에, 다른 하나는 화면 밖에 있습니다. 마지막에 그 합 $y$를 묻습니다. 늘 평균으로 답하면 손실은 $1/6$입니다.</translation>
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
<translation>새 값 입력</translation>
</message>
<message>
<source>Type a prompt, such as “{prompt}”.</source>
<translation>프롬프트를 입력하세요. 예: “{prompt}”</translation>
</message>
<message>
<source>Type a row's inputs, then Enter</source>
<translation>한 행의 입력값을 쓰고 Enter</translation>
</message>
<message>
<source>Type a value for each of: {names}</source>
<translation>다음 항목의 값을 각각 입력하세요: {names}</translation>
</message>
<message>
<source>Type an input</source>
<translation>직접 입력</translation>
</message>
<message>
<source>Type an input first.</source>
<translation>먼저 입력을 써넣으세요.</translation>
</message>
<message>
<source>Type an input, then Enter</source>
<translation>입력을 쓰고 Enter</translation>
</message>
<message>
<source>Type another word of the letters a to f, and open any box.</source>
<translation>a부터 f까지의 글자로 된 다른 단어를 입력하고, 아무 상자나 열어 보세요.</translation>
</message>
<message>
<source>Type finite numbers, {width} for each step. One step could be:{example}</source>
<translation>시점마다 유한한 수를 {width}개씩 입력하세요. 한 시점의 예:{example}</translation>
</message>
<message>
<source>Type numbers with spaces between them, such as 0.5 -1 0.2.</source>
<translation>0.5 -1 0.2처럼 숫자를 공백으로 구분해 입력하세요.</translation>
</message>
<message>
<source>Type numbers, then Enter</source>
<translation>숫자를 쓰고 Enter</translation>
</message>
<message>
<source>Type your name, then Enter. It picks your own numbers.</source>
<translation>이름을 입력하고 Enter를 누르세요. 이름에 따라 숫자가 정해집니다.</translation>
</message>
<message>
<source>Typed numbers</source>
<translation>직접 입력한 숫자</translation>
</message>
<message>
<source>Undo</source>
<translation>실행 취소</translation>
</message>
<message>
<source>Undo {change}</source>
<translation>{change} 실행 취소</translation>
</message>
<message>
<source>Unfreeze</source>
<translation>동결 해제</translation>
</message>
<message>
<source>Unit by unit, the damage is voted away. Watch the energy.</source>
<translation>한 유닛씩, 투표로 손상이 지워집니다. 에너지를 보세요.</translation>
</message>
<message>
<source>Units per layer, inputs first</source>
<translation>입력층부터 층별 유닛 수</translation>
</message>
<message>
<source>Units that agree in a pattern get a positive link, and others a negative. The mean of this over the n patterns takes W to the sum of them all.</source>
<translation>패턴에서 값이 같은 유닛끼리는 양의 연결이, 다른 유닛끼리는 음의 연결이 생깁니다. 이를 패턴 n개에 대해 평균하면 W가 모든 패턴의 합이 됩니다.</translation>
</message>
<message>
<source>Units, counted from 1</source>
<translation>유닛 번호(1부터)</translation>
</message>
<message>
<source>Unpacked, it is larger than the limit of {limit} MB.</source>
<translation>압축을 풀면 한도인 {limit} MB를 넘습니다.</translation>
</message>
<message>
<source>Unsaved changes</source>
<translation>저장하지 않은 변경 내용</translation>
</message>
<message>
<source>Unsaved work</source>
<translation>저장하지 않은 작업</translation>
</message>
<message>
<source>Untrained, it earns about as much as pulling at random.</source>
<translation>학습 전에는 아무렇게나 당길 때와 보상이 비슷합니다.</translation>
</message>
<message>
<source>Up</source>
<translation>세로</translation>
</message>
<message>
<source>Up to ten letters are to be reversed. Now the decoder may look back at every encoder step. Untrained, it looks at all of them alike.</source>
<translation>글자를 열 개까지 뒤집는 과제입니다. 이제 디코더는 인코더의 모든 시점을 되돌아볼 수 있습니다. 학습 전에는 모두 고르게 봅니다.</translation>
</message>
<message>
<source>Up to {most} runs can be compared. Take another out first.</source>
<translation>실행은 {most}개까지 비교할 수 있습니다. 먼저 다른 실행을 빼세요.</translation>
</message>
<message>
<source>Update</source>
<translation>갱신</translation>
</message>
<message>
<source>Update early</source>
<translation>이른 갱신</translation>
</message>
<message>
<source>Updates</source>
<translation>갱신 횟수</translation>
</message>
<message>
<source>Updating too early</source>
<translation>너무 이른 갱신</translation>
</message>
<message>
<source>Use this data</source>
<translation>이 데이터 사용</translation>
</message>
<message>
<source>Value</source>
<translation>값</translation>
</message>
<message>
<source>Values flow forward, above the wires. The result is $L = {{loss}}$.</source>
<translation>값은 선 위를 따라 앞으로 흐릅니다. 결과는 $L = {{loss}}$입니다.</translation>
</message>
<message>
<source>Vanishing and exploding gradients</source>
<translation>그레디언트 소실과 폭발</translation>
</message>
<message>
<source>Vectors of {fewer} and of {more} numbers meet here. A matrix, as in W x, changes a size.</source>
<translation>여기서 크기가 {fewer}인 벡터와 {more}인 벡터가 만납니다. W x처럼 행렬을 곱하면 크기를 바꿀 수 있습니다.</translation>
</message>
<message>
<source>Video of a range of ticks</source>
<translation>틱 범위의 동영상</translation>
</message>
<message>
<source>Video of this run's training</source>
<translation>이 실행의 학습 동영상</translation>
</message>
<message>
<source>Vocabulary</source>
<translation>어휘 크기</translation>
</message>
<message>
<source>WAV sound (*.wav)</source>
<translation>WAV 소리 (*.wav)</translation>
</message>
<message>
<source>Wait</source>
<translation>대기</translation>
</message>
<message>
<source>Walk here tick by tick</source>
<translation>여기까지 한 틱씩 진행</translation>
</message>
<message>
<source>Watch a line appear between blue and orange. Each mistake moves it, and each right answer leaves it alone.</source>
<translation>파랑과 주황 사이에 직선이 나타나는 것을 보세요. 틀리면 직선을 옮기고, 맞히면 그대로 둡니다.</translation>
</message>
<message>
<source>WaveNet</source>
<translation>WaveNet</translation>
</message>
<message>
<source>WaveNet needs sequences with a target at every position</source>
<translation>WaveNet에는 모든 위치에 목푯값이 있는 시퀀스가 필요합니다</translation>
</message>
<message>
<source>WaveNet predicts sound one sample at a time. Each amplitude becomes one of 32 classes, and class 2 picks row 2 of $E$. Only part of each matrix is shown.</source>
<translation>WaveNet은 소리를 한 샘플씩 예측합니다. 진폭은 클래스 32개 중 하나가 되고, 클래스 2는 $E$의 2번 행을 고릅니다. 행렬은 일부만 보입니다.</translation>
</message>
<message>
<source>Waveform</source>
<translation>파형</translation>
</message>
<message>
<source>We start from a damaged copy. One unit at a time adds up the votes of all the others, and takes the sign of that sum.</source>
<translation>손상된 패턴에서 시작합니다. 유닛이 하나씩 차례로 다른 유닛들의 투표를 모두 더해, 그 합의 부호를 따릅니다.</translation>
</message>
<message>
<source>We train it beside a network that reads one way only. Watch which loss keeps falling.</source>
<translation>한 방향으로만 읽는 신경망과 나란히 학습해 봅시다. 어느 쪽 손실이 계속 줄어드는지 보세요.</translation>
</message>
<message>
<source>Weight size (RMS)</source>
<translation>가중치 크기(RMS)</translation>
</message>
<message>
<source>Weight sizes</source>
<translation>가중치 크기</translation>
</message>
<message>
<source>Weights</source>
<translation>가중치</translation>
</message>
<message>
<source>Weights (*.safetensors *.npz *.weights.h5 *.keras);;All files (*)</source>
<translation>가중치 (*.safetensors *.npz *.weights.h5 *.keras);;모든 파일 (*)</translation>
</message>
<message>
<source>Weights are saved as .safetensors or .npz.</source>
<translation>가중치는 .safetensors 또는 .npz 형식으로 저장합니다.</translation>
</message>
<message>
<source>Weights of the {where}{shared}</source>
<translation>{where}의 가중치{shared}</translation>
</message>
<message>
<source>What</source>
<translation>대상</translation>
</message>
<message>
<source>What came before and what comes after are laid end to end.</source>
<translation>앞에서 온 것과 뒤에서 온 것을 이어 붙입니다.</translation>
</message>
<message>
<source>What does a sum do with the gradient that arrives? $\partial L / \partial w_2 = {{gradient w2}}$</source>
<translation>덧셈은 받은 그레디언트를 어떻게 할까요? $\partial L / \partial w_2 = {{gradient w2}}$</translation>
</message>
<message>
<source>What is left of the whole.</source>
<translation>전체에서 빼고 남은 몫입니다.</translation>
</message>
<message>
<source>What the block found is joined onto its input, so nothing is overwritten.</source>
<translation>블록이 찾은 것을 입력 옆에 이어 붙이므로 아무것도 덮어쓰지 않습니다.</translation>
</message>
<message>
<source>What was subtracted gets the gradient with its sign flipped.</source>
<translation>빼는 쪽은 부호가 뒤집힌 그레디언트를 받습니다.</translation>
</message>
<message>
<source>What “{token}” looks at</source>
<translation>“{token}” 토큰이 보는 곳</translation>
</message>
<message>
<source>When a loss grows or swings, lower the learning rate first.</source>
<translation>손실이 커지거나 출렁이면 학습률부터 낮춰 보세요.</translation>
</message>
<message>
<source>Where the forget gate's bias starts</source>
<translation>망각 게이트 편향의 초깃값</translation>
</message>
<message>
<source>Where the mask is 1 the first is taken, and where it is 0 the second.</source>
<translation>마스크가 1인 곳은 첫째 값을, 0인 곳은 둘째 값을 취합니다.</translation>
</message>
<message>
<source>Wherever a value is used twice, its gradients add.</source>
<translation>한 값이 두 번 쓰인 곳에서는 언제나 그레디언트를 더합니다.</translation>
</message>
<message>
<source>Whether a row names the columns</source>
<translation>열 이름을 적은 행이 있는지 여부</translation>
</message>
<message>
<source>Whether reaching the threshold is enough</source>
<translation>합이 임계치와 같을 때도 발화할지 여부</translation>
</message>
<message>
<source>Whether the target is a quantity, or names a class</source>
<translation>목푯값이 수량인지 클래스인지 여부</translation>
</message>
<message>
<source>Which state the update gate lets through. PyTorch: the old</source>
<translation>업데이트 게이트가 통과시키는 상태입니다. PyTorch는 이전 상태입니다</translation>
</message>
<message>
<source>While a typed input is shown, only weights can be edited. Type another input instead.</source>
<translation>직접 넣은 입력을 보는 동안에는 가중치만 고칠 수 있습니다. 대신 다른 입력을 넣어 보세요.</translation>
</message>
<message>
<source>Who bites whom? With no positions, attention sees only a bag of words. Even after training, the chance that “dog” is the subject is {{Y[1, 2]}}.</source>
<translation>누가 누구를 물까요? 위치가 없으면 어텐션에는 순서 없는 단어 묶음만 보입니다. 학습한 뒤에도 “dog”가 주어(subject)일 확률은 {{Y[1, 2]}}입니다.</translation>
</message>
<message>
<source>Who does what</source>
<translation>누가 무엇을 하나</translation>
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
<translation>너비</translation>
</message>
<message>
<source>Window</source>
<translation>구간 길이</translation>
</message>
<message>
<source>Wipe the pen's marks</source>
<translation>펜 자국 지우기</translation>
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
<translation>시드가 있으면 학생마다 숫자가 다릅니다. 학생 이름을 입력하세요.</translation>
</message>
<message>
<source>With a seed, each student's name picks their own round weights</source>
<translation>시드가 있으면 학생 이름에 따라 계산하기 쉬운 가중치가 각자 다르게 정해집니다</translation>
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
<translation>편향이 없으면 가중치가 무엇이든 입력 (0, 0)의 합은 0입니다. 이 입력은 결코 맞힐 수 없습니다.</translation>
</message>
<message>
<source>With no gradient, the first layer keeps its random weights for ever.</source>
<translation>그레디언트가 없으니 첫 층은 처음의 무작위 가중치에서 영영 벗어나지 못합니다.</translation>
</message>
<message>
<source>With no softmax the scores are the weights, and masked ones are set to 0.</source>
<translation>소프트맥스가 없으면 점수가 그대로 가중치이고, 마스킹된 점수는 0이 됩니다.</translation>
</message>
<message>
<source>With no target there is no gradient.</source>
<translation>목푯값이 없으면 그레디언트도 없습니다.</translation>
</message>
<message>
<source>With none, each line is one cell</source>
<translation>없으면 한 줄이 셀 하나입니다</translation>
</message>
<message>
<source>With positions, {{held-out exact run=1}} of held-out sentences are labelled correctly. Without them, {{held-out exact run=2}}.</source>
<translation>검증 문장을 맞힌 비율은 위치가 있으면 {{held-out exact run=1}}, 없으면 {{held-out exact run=2}}입니다.</translation>
</message>
<message>
<source>With published weights, a stop has a prompt and no training.</source>
<translation>공개 가중치를 쓸 때는 수업 화면에 프롬프트만 있고 학습은 없습니다.</translation>
</message>
<message>
<source>With the large rate the weight swings across the valley, wider each time (left). Its loss has grown to {{loss}}.</source>
<translation>학습률이 크면 가중치가 골짜기를 넘나들며 점점 크게 흔들립니다(왼쪽). 손실은 {{loss}}까지 커졌습니다.</translation>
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
<translation>표를 더하면 순서가 의미를 갖습니다. “man bites dog”에서 “dog”가 주어(subject)일 확률은 {{Y[3, 2]}}까지 떨어집니다.</translation>
</message>
<message>
<source>With untrained weights, the same network gets {{held-out accuracy}}, which is about what guessing gets.</source>
<translation>학습하지 않은 가중치로는 같은 신경망의 정확도가 {{held-out accuracy}}입니다. 찍는 것과 비슷합니다.</translation>
</message>
<message>
<source>With weight {{W1}} and bias {{b1}}, this neuron's curve misses the points. The diagram follows one point; the mean loss of all five is {{loss}}.</source>
<translation>가중치 {{W1}}, 편향 {{b1}}인 이 뉴런의 곡선은 점들을 빗나갑니다. 왼쪽 그림은 한 점의 계산이고, 다섯 점의 평균 손실은 {{loss}}입니다.</translation>
</message>
<message>
<source>Without a bias</source>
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
<source>Without softmax, the raw scores are the weights. The output is no longer a mean of the values: $Z_{1,2}$ is now {{Z[1, 2]}}.</source>
<translation>소프트맥스가 없으면 점수가 그대로 가중치입니다. 출력은 더 이상 밸류의 평균이 아니어서, $Z_{1,2}$의 값은 {{Z[1, 2]}}입니다.</translation>
</message>
<message>
<source>Word meanings</source>
<translation>단어의 뜻</translation>
</message>
<message>
<source>Words</source>
<translation>단어</translation>
</message>
<message>
<source>Work out the loss for every pair, and you get a landscape. The arrow points against the gradient: the steepest way down.</source>
<translation>모든 조합에서 손실을 구하면 지형이 됩니다. 화살표는 그레디언트의 반대쪽, 곧 가장 가파른 내리막을 가리킵니다.</translation>
</message>
<message>
<source>Worksheet and answer key…</source>
<translation>문제지와 정답지…</translation>
</message>
<message>
<source>Write both matrices as one, acting on [h; x]</source>
<translation>두 행렬을 [h; x]에 곱하는 행렬 하나로 씁니다</translation>
</message>
<message>
<source>Wrong: a later weight was updated before the gradient had gone back through it.</source>
<translation>잘못된 값입니다. 그레디언트가 거슬러 지나가기 전에 뒤쪽 가중치를 갱신했습니다.</translation>
</message>
<message>
<source>XNOR</source>
<translation>XNOR</translation>
</message>
<message>
<source>XOR</source>
<translation>XOR</translation>
</message>
<message>
<source>XOR fires when exactly one input is on. Try to draw one straight line that parts the orange circles from the blue squares: there is none.</source>
<translation>XOR는 입력이 하나만 켜졌을 때 발화합니다. 주황색 원과 파란색 네모를 가르는 직선을 그어 보세요. 그런 직선은 없습니다.</translation>
</message>
<message>
<source>XOR needs $b$ below the threshold, but $b + w_1$ and $b + w_2$ at or above it, as here. So both weights are positive, and both inputs together fire too.</source>
<translation>XOR가 되려면 지금처럼 $b$는 임계치에 못 미치고 $b + w_1$과 $b + w_2$는 임계치에 이르러야 합니다. 그러면 두 가중치가 양수이므로, 둘 다 켜져도 발화하고 맙니다.</translation>
</message>
<message>
<source>XOR points</source>
<translation>XOR 점</translation>
</message>
<message>
<source>XOR with a hidden layer</source>
<translation>은닉층으로 푸는 XOR</translation>
</message>
<message>
<source>Xavier</source>
<translation>Xavier</translation>
</message>
<message>
<source>Yes</source>
<translation>예</translation>
</message>
<message>
<source>Your data</source>
<translation>내 데이터</translation>
</message>
<message>
<source>Your name</source>
<translation>이름</translation>
</message>
<message>
<source>Your numbers come from your name, so it stays once you have answered.</source>
<translation>수치는 이름으로 정해지므로 답을 낸 뒤에는 이름을 바꿀 수 없습니다.</translation>
</message>
<message>
<source>Your own</source>
<translation>직접 만들기</translation>
</message>
<message>
<source>Your work is back. It is not saved yet.</source>
<translation>작업을 복구했습니다. 아직 저장하지는 않았습니다.</translation>
</message>
<message>
<source>Zero</source>
<translation>0으로</translation>
</message>
<message>
<source>Zeros</source>
<translation>모두 0</translation>
</message>
<message>
<source>Zoom in</source>
<translation>확대</translation>
</message>
<message>
<source>Zoom out</source>
<translation>축소</translation>
</message>
<message>
<source>`tickgrad scenes` lists the bundled ones.</source>
<translation>`tickgrad scenes` 명령으로 기본 제공 장면을 볼 수 있습니다.</translation>
</message>
<message>
<source>a Hopfield network needs probes and patterns of one size, up to {most}</source>
<translation>홉필드 신경망은 단서와 패턴의 크기가 같아야 하며, 최대 크기는 {most}입니다</translation>
</message>
<message>
<source>a PyTorch module is brought in from Python, with simulator.from_torch</source>
<translation>PyTorch 모듈은 Python에서 simulator.from_torch로 가져옵니다</translation>
</message>
<message>
<source>a perceptron needs one row of inputs and one target for each sample</source>
<translation>퍼셉트론에는 샘플마다 입력 한 행과 목푯값 하나가 필요합니다</translation>
</message>
<message>
<source>a sample's numbers are moved more than {most:,} times</source>
<translation>한 샘플의 값을 {most:,}번 넘게 옮깁니다</translation>
</message>
<message>
<source>abs</source>
<translation>abs</translation>
</message>
<message>
<source>absolute value</source>
<translation>절댓값</translation>
</message>
<message>
<source>add</source>
<translation>덧셈</translation>
</message>
<message>
<source>add &amp; norm</source>
<translation>덧셈과 정규화</translation>
</message>
<message>
<source>add a blank</source>
<translation>빈칸 추가</translation>
</message>
<message>
<source>add a point</source>
<translation>점 추가</translation>
</message>
<message>
<source>add a run</source>
<translation>실행 추가</translation>
</message>
<message>
<source>after</source>
<translation>이후</translation>
</message>
<message>
<source>after the skips</source>
<translation>스킵 합 이후</translation>
</message>
<message>
<source>all weights</source>
<translation>모든 가중치</translation>
</message>
<message>
<source>all {columns} steps</source>
<translation>전체 {columns}시점</translation>
</message>
<message>
<source>along c alone</source>
<translation>c 경로만</translation>
</message>
<message>
<source>an MLP needs one row of inputs for each sample, not a sequence</source>
<translation>MLP에는 시퀀스가 아니라 샘플마다 입력 한 행이 필요합니다</translation>
</message>
<message>
<source>an imported module has only its own dropout layers</source>
<translation>가져온 모듈은 자체 드롭아웃 층만 씁니다</translation>
</message>
<message>
<source>as a row</source>
<translation>행으로 변환</translation>
</message>
<message>
<source>as a vector</source>
<translation>벡터로 변환</translation>
</message>
<message>
<source>attention</source>
<translation>어텐션</translation>
</message>
<message>
<source>attention block</source>
<translation>어텐션 블록</translation>
</message>
<message>
<source>attention weights</source>
<translation>어텐션 가중치</translation>
</message>
<message>
<source>attention's output</source>
<translation>어텐션 출력</translation>
</message>
<message>
<source>backward</source>
<translation>역전파</translation>
</message>
<message>
<source>backward direction</source>
<translation>역방향</translation>
</message>
<message>
<source>before</source>
<translation>이전</translation>
</message>
<message>
<source>best</source>
<translation>최고</translation>
</message>
<message>
<source>biases</source>
<translation>편향</translation>
</message>
<message>
<source>both directions</source>
<translation>양방향</translation>
</message>
<message>
<source>byte {start} is not UTF-8 text; a scene is a JSON file saved as UTF-8</source>
<translation>{start}번 바이트가 UTF-8 텍스트가 아닙니다. 장면은 UTF-8로 저장한 JSON 파일이어야 합니다</translation>
</message>
<message>
<source>candidate</source>
<translation>후보 값</translation>
</message>
<message>
<source>candidate's sum</source>
<translation>후보 값의 합</translation>
</message>
<message>
<source>cannot be read: it is a folder or a device, not a file</source>
<translation>파일이 아니라 폴더나 장치여서 읽을 수 없습니다</translation>
</message>
<message>
<source>cannot be read: {cause}</source>
<translation>읽을 수 없습니다: {cause}</translation>
</message>
<message>
<source>cannot be read: {strerror}</source>
<translation>읽을 수 없습니다: {strerror}</translation>
</message>
<message>
<source>cannot be written to</source>
<translation>쓸 수 없습니다</translation>
</message>
<message>
<source>cannot be written: it is a folder or a device, not a file.</source>
<translation>파일이 아니라 폴더나 장치여서 쓸 수 없습니다.</translation>
</message>
<message>
<source>cannot be written: it is read-only. Save it under another name.</source>
<translation>읽기 전용이어서 쓸 수 없습니다. 다른 이름으로 저장하세요.</translation>
</message>
<message>
<source>cannot be written: {strerror}. Nothing was changed; save it elsewhere.</source>
<translation>쓸 수 없습니다: {strerror}. 바뀐 것은 없으니 다른 곳에 저장하세요.</translation>
</message>
<message>
<source>carried</source>
<translation>넘겨받은 상태</translation>
</message>
<message>
<source>category</source>
<translation>범주</translation>
</message>
<message>
<source>causal attention</source>
<translation>인과 어텐션</translation>
</message>
<message>
<source>causal convolution</source>
<translation>인과 콘벌루션</translation>
</message>
<message>
<source>causal taps</source>
<translation>인과 탭</translation>
</message>
<message>
<source>cell</source>
<translation>셀</translation>
</message>
<message>
<source>cell body</source>
<translation>세포체</translation>
</message>
<message>
<source>cell state</source>
<translation>셀 상태</translation>
</message>
<message>
<source>cell update</source>
<translation>기억 게이트</translation>
</message>
<message>
<source>chain a scene</source>
<translation>장면 연결</translation>
</message>
<message>
<source>check answers</source>
<translation>답 확인</translation>
</message>
<message>
<source>choice</source>
<translation>선택</translation>
</message>
<message>
<source>choose the compared runs</source>
<translation>비교할 실행 선택</translation>
</message>
<message>
<source>clip</source>
<translation>클리핑</translation>
</message>
<message>
<source>clipping</source>
<translation>클리핑</translation>
</message>
<message>
<source>column {number}</source>
<translation>{number}열</translation>
</message>
<message>
<source>comparison</source>
<translation>비교</translation>
</message>
<message>
<source>computed</source>
<translation>계산된 값</translation>
</message>
<message>
<source>constant</source>
<translation>상수</translation>
</message>
<message>
<source>context</source>
<translation>문맥</translation>
</message>
<message>
<source>cos</source>
<translation>cos</translation>
</message>
<message>
<source>cosine</source>
<translation>코사인</translation>
</message>
<message>
<source>count</source>
<translation>횟수</translation>
</message>
<message>
<source>cross-attention</source>
<translation>크로스 어텐션</translation>
</message>
<message>
<source>cross-entropy</source>
<translation>교차 엔트로피</translation>
</message>
<message>
<source>cut</source>
<translation>절단</translation>
</message>
<message>
<source>date</source>
<translation>날짜</translation>
</message>
<message>
<source>dec</source>
<translation>디코더</translation>
</message>
<message>
<source>decoder</source>
<translation>디코더</translation>
</message>
<message>
<source>decoder block</source>
<translation>디코더 블록</translation>
</message>
<message>
<source>decoder input</source>
<translation>디코더 입력</translation>
</message>
<message>
<source>decoder output</source>
<translation>디코더 출력</translation>
</message>
<message>
<source>delete a point</source>
<translation>점 삭제</translation>
</message>
<message>
<source>delete a stop</source>
<translation>화면 삭제</translation>
</message>
<message>
<source>dense block</source>
<translation>밀집 블록</translation>
</message>
<message>
<source>detach</source>
<translation>분리</translation>
</message>
<message>
<source>detached</source>
<translation>분리됨</translation>
</message>
<message>
<source>difference</source>
<translation>차</translation>
</message>
<message>
<source>dilation {dilation:g}</source>
<translation>팽창률 {dilation:g}</translation>
</message>
<message>
<source>drag, type or paste</source>
<translation>드래그, 입력, 붙여넣기</translation>
</message>
<message>
<source>draw</source>
<translation>추출</translation>
</message>
<message>
<source>drawn at T = {temperature:g}</source>
<translation>T = {temperature:g}에서 샘플링</translation>
</message>
<message>
<source>drop</source>
<translation>드롭</translation>
</message>
<message>
<source>dropout</source>
<translation>드롭아웃</translation>
</message>
<message>
<source>e is raised to this power.</source>
<translation>e를 이 수만큼 거듭제곱합니다.</translation>
</message>
<message>
<source>each batch</source>
<translation>배치별</translation>
</message>
<message>
<source>each sample should have shape {shape}</source>
<translation>각 샘플의 형상은 {shape}이어야 합니다</translation>
</message>
<message>
<source>each side must be from {low} to {high} pixels</source>
<translation>각 변은 {low}~{high}픽셀이어야 합니다</translation>
</message>
<message>
<source>edit a stop</source>
<translation>화면 편집</translation>
</message>
<message>
<source>edit the exercise</source>
<translation>연습 문제 편집</translation>
</message>
<message>
<source>edit {name}</source>
<translation>{name} 수정</translation>
</message>
<message>
<source>edited in the file</source>
<translation>파일에서 편집됨</translation>
</message>
<message>
<source>embedding</source>
<translation>임베딩</translation>
</message>
<message>
<source>enc</source>
<translation>인코더</translation>
</message>
<message>
<source>encoder</source>
<translation>인코더</translation>
</message>
<message>
<source>encoder block</source>
<translation>인코더 블록</translation>
</message>
<message>
<source>encoder input</source>
<translation>인코더 입력</translation>
</message>
<message>
<source>encoder output</source>
<translation>인코더 출력</translation>
</message>
<message>
<source>energy</source>
<translation>에너지</translation>
</message>
<message>
<source>equation for</source>
<translation>수식</translation>
</message>
<message>
<source>equation for h</source>
<translation>h의 수식</translation>
</message>
<message>
<source>equation for n</source>
<translation>n의 수식</translation>
</message>
<message>
<source>equation for r</source>
<translation>r의 수식</translation>
</message>
<message>
<source>equation for z</source>
<translation>z의 수식</translation>
</message>
<message>
<source>erf</source>
<translation>erf</translation>
</message>
<message>
<source>error</source>
<translation>오차</translation>
</message>
<message>
<source>error function</source>
<translation>오차 함수</translation>
</message>
<message>
<source>exp</source>
<translation>exp</translation>
</message>
<message>
<source>exponential</source>
<translation>지수 함수</translation>
</message>
<message>
<source>extra features need samples of two inputs</source>
<translation>추가 특징을 쓰려면 샘플의 입력이 두 개여야 합니다</translation>
</message>
<message>
<source>fed-back input</source>
<translation>되먹임 입력</translation>
</message>
<message>
<source>feed-forward</source>
<translation>피드포워드</translation>
</message>
<message>
<source>fields</source>
<translation>국소장</translation>
</message>
<message>
<source>filter convolution</source>
<translation>필터 콘벌루션</translation>
</message>
<message>
<source>first part of </source>
<translation>앞부분: </translation>
</message>
<message>
<source>forget</source>
<translation>망각</translation>
</message>
<message>
<source>forget gate</source>
<translation>망각 게이트</translation>
</message>
<message>
<source>forget gate's sum</source>
<translation>망각 게이트의 합</translation>
</message>
<message>
<source>forward</source>
<translation>순전파</translation>
</message>
<message>
<source>forward direction</source>
<translation>순방향</translation>
</message>
<message>
<source>freeze {name}</source>
<translation>{name} 동결</translation>
</message>
<message>
<source>frozen</source>
<translation>동결됨</translation>
</message>
<message>
<source>gate</source>
<translation>게이트</translation>
</message>
<message>
<source>gate convolution</source>
<translation>게이트 콘벌루션</translation>
</message>
<message>
<source>gated unit</source>
<translation>게이트 유닛</translation>
</message>
<message>
<source>go to a stop</source>
<translation>수업 화면으로 이동</translation>
</message>
<message>
<source>gradient</source>
<translation>그레디언트</translation>
</message>
<message>
<source>gradient descent</source>
<translation>경사 하강법</translation>
</message>
<message>
<source>gradient size</source>
<translation>그레디언트 크기</translation>
</message>
<message>
<source>gradient's sign</source>
<translation>그레디언트의 부호</translation>
</message>
<message>
<source>greedy choice</source>
<translation>탐욕적 선택</translation>
</message>
<message>
<source>half_sse averages over samples, which this module does not keep apart</source>
<translation>half_sse는 샘플별로 평균하지만 이 모듈은 샘플을 구분하지 않습니다</translation>
</message>
<message>
<source>hard choice</source>
<translation>하드 선택</translation>
</message>
<message>
<source>has no answers</source>
<translation>답안이 없습니다</translation>
</message>
<message>
<source>has no model.safetensors. Other kinds of weights are not read, as they can hold code.</source>
<translation>model.safetensors가 없습니다. 다른 형식의 가중치는 코드가 들어 있을 수 있어 읽지 않습니다.</translation>
</message>
<message>
<source>has no tensor {name}</source>
<translation>{name} 텐서가 없습니다</translation>
</message>
<message>
<source>has shape {shape}, but the first has {first}</source>
<translation>형상이 {shape}인데, 첫 항목의 형상은 {first}입니다</translation>
</message>
<message>
<source>has shape {shape}, but the model needs {needed}.{hint}</source>
<translation>형상이 {shape}인데, 모델에 필요한 형상은 {needed}입니다.{hint}</translation>
</message>
<message>
<source>has too many numbers to list</source>
<translation>숫자가 너무 많아 나열할 수 없습니다</translation>
</message>
<message>
<source>has {count:,} weights; the limit is {most:,}</source>
<translation>가중치가 {count:,}개입니다. 한도는 {most:,}개입니다</translation>
</message>
<message>
<source>has {shape:,} steps; the limit is {most:,}</source>
<translation>시점이 {shape:,}개입니다. 한도는 {most:,}개입니다</translation>
</message>
<message>
<source>has {shape} numbers for each token, but {count} are named</source>
<translation>토큰마다 숫자가 {shape}개인데 이름은 {count}개입니다</translation>
</message>
<message>
<source>head</source>
<translation>헤드</translation>
</message>
<message>
<source>heads joined</source>
<translation>헤드 결합</translation>
</message>
<message>
<source>held</source>
<translation>고정</translation>
</message>
<message>
<source>held out</source>
<translation>검증</translation>
</message>
<message>
<source>held-out</source>
<translation>검증</translation>
</message>
<message>
<source>hidden layer</source>
<translation>은닉층</translation>
</message>
<message>
<source>hidden state</source>
<translation>은닉 상태</translation>
</message>
<message>
<source>hold {name}</source>
<translation>{name} 고정</translation>
</message>
<message>
<source>hold {node}</source>
<translation>{node} 고정</translation>
</message>
<message>
<source>holds a number with too many digits</source>
<translation>자릿수가 너무 많은 숫자가 있습니다</translation>
</message>
<message>
<source>holds more packed numbers than the limit of {most:,}</source>
<translation>압축된 값이 한도 {most:,}개보다 많습니다</translation>
</message>
<message>
<source>import {name}</source>
<translation>{name} 가져오기</translation>
</message>
<message>
<source>input</source>
<translation>입력</translation>
</message>
<message>
<source>input and target</source>
<translation>입력 및 목푯값</translation>
</message>
<message>
<source>input gate</source>
<translation>입력 게이트</translation>
</message>
<message>
<source>input gate's sum</source>
<translation>입력 게이트의 합</translation>
</message>
<message>
<source>input mask</source>
<translation>입력 마스크</translation>
</message>
<message>
<source>inputs</source>
<translation>입력</translation>
</message>
<message>
<source>inputs and weights</source>
<translation>입력과 가중치</translation>
</message>
<message>
<source>inputs × weights</source>
<translation>입력 × 가중치</translation>
</message>
<message>
<source>is a damaged packed array: its shape, type and zlib data do not agree</source>
<translation>압축된 배열이 손상되었습니다. 형상, 자료형, zlib 데이터가 서로 맞지 않습니다</translation>
</message>
<message>
<source>is among the bundled scenes, which stay as they are. Save it elsewhere.</source>
<translation>기본 제공 장면은 바꿀 수 없습니다. 다른 곳에 저장하세요.</translation>
</message>
<message>
<source>is damaged or cut short ({cause})</source>
<translation>손상되었거나 중간에 잘렸습니다({cause})</translation>
</message>
<message>
<source>is larger than the limit of {most} MB</source>
<translation>크기가 한도인 {most} MB를 넘습니다</translation>
</message>
<message>
<source>is missing</source>
<translation>필요한 항목이 없습니다</translation>
</message>
<message>
<source>is nested too deeply; the limit is {most} levels</source>
<translation>중첩이 너무 깊습니다. 한도는 {most}단계입니다</translation>
</message>
<message>
<source>is not a folder with scenes in it</source>
<translation>장면이 들어 있는 폴더가 아닙니다</translation>
</message>
<message>
<source>is not the same exercise as the key</source>
<translation>정답지와 다른 연습 문제입니다</translation>
</message>
<message>
<source>is not valid JSON</source>
<translation>올바른 JSON이 아닙니다</translation>
</message>
<message>
<source>is scripted or compiled. Give the plain module instead.</source>
<translation>스크립트 또는 컴파일된 모듈입니다. 원래 모듈을 넘기세요.</translation>
</message>
<message>
<source>is your own copy. Give the students' copy another name.</source>
<translation>교사용 원본 파일입니다. 학생용 파일에는 다른 이름을 쓰세요.</translation>
</message>
<message>
<source>is {version}, but this Tickgrad reads up to {format}. Install a newer one.</source>
<translation>버전이 {version}인데, 이 Tickgrad는 {format}까지만 읽습니다. 새 버전을 설치하세요.</translation>
</message>
<message>
<source>its change</source>
<translation>그 변화량</translation>
</message>
<message>
<source>its gradient</source>
<translation>그 그레디언트</translation>
</message>
<message>
<source>its inputs, options or shapes do not fit its operation</source>
<translation>입력, 옵션 또는 모양이 연산과 맞지 않습니다</translation>
</message>
<message>
<source>join</source>
<translation>결합</translation>
</message>
<message>
<source>kept memory</source>
<translation>남긴 기억</translation>
</message>
<message>
<source>kept state</source>
<translation>남긴 상태</translation>
</message>
<message>
<source>key mask</source>
<translation>키 마스크</translation>
</message>
<message>
<source>keys</source>
<translation>키</translation>
</message>
<message>
<source>last target</source>
<translation>마지막 목푯값</translation>
</message>
<message>
<source>last value</source>
<translation>직전 값</translation>
</message>
<message>
<source>layer</source>
<translation>층</translation>
</message>
<message>
<source>layer norm</source>
<translation>계층 정규화</translation>
</message>
<message>
<source>leaky</source>
<translation>리키</translation>
</message>
<message>
<source>leaky ReLU</source>
<translation>리키 ReLU</translation>
</message>
<message>
<source>linear</source>
<translation>선형</translation>
</message>
<message>
<source>lists more entries than the limit of {most:,}</source>
<translation>항목이 한도 {most:,}개보다 많습니다</translation>
</message>
<message>
<source>ln</source>
<translation>ln</translation>
</message>
<message>
<source>ln softmax</source>
<translation>ln softmax</translation>
</message>
<message>
<source>load {file}</source>
<translation>{file} 불러오기</translation>
</message>
<message>
<source>log-softmax</source>
<translation>로그 소프트맥스</translation>
</message>
<message>
<source>logarithm</source>
<translation>로그</translation>
</message>
<message>
<source>long-term memory</source>
<translation>장기 기억</translation>
</message>
<message>
<source>look up</source>
<translation>조회</translation>
</message>
<message>
<source>look-up</source>
<translation>조회</translation>
</message>
<message>
<source>loss</source>
<translation>손실</translation>
</message>
<message>
<source>loss {loss}</source>
<translation>손실 {loss}</translation>
</message>
<message>
<source>mask</source>
<translation>마스크</translation>
</message>
<message>
<source>masked self-attention</source>
<translation>마스크드 셀프 어텐션</translation>
</message>
<message>
<source>matrix product</source>
<translation>행렬 곱</translation>
</message>
<message>
<source>max</source>
<translation>max</translation>
</message>
<message>
<source>maximum</source>
<translation>최댓값</translation>
</message>
<message>
<source>mean</source>
<translation>평균</translation>
</message>
<message>
<source>mean gradient</source>
<translation>평균 그레디언트</translation>
</message>
<message>
<source>mean over the batch</source>
<translation>배치 평균</translation>
</message>
<message>
<source>mean square</source>
<translation>제곱 평균</translation>
</message>
<message>
<source>mean squared error</source>
<translation>평균 제곱 오차</translation>
</message>
<message>
<source>memory</source>
<translation>기억</translation>
</message>
<message>
<source>min</source>
<translation>min</translation>
</message>
<message>
<source>minimum</source>
<translation>최솟값</translation>
</message>
<message>
<source>mix</source>
<translation>혼합</translation>
</message>
<message>
<source>mixing</source>
<translation>혼합</translation>
</message>
<message>
<source>model</source>
<translation>모델</translation>
</message>
<message>
<source>momentum step</source>
<translation>모멘텀 갱신</translation>
</message>
<message>
<source>move a point</source>
<translation>점 이동</translation>
</message>
<message>
<source>move a stop</source>
<translation>화면 순서 변경</translation>
</message>
<message>
<source>must start with {inputs} and end with {outputs} to fit the data</source>
<translation>데이터에 맞으려면 첫 값은 {inputs}, 마지막 값은 {outputs}이어야 합니다</translation>
</message>
<message>
<source>needs 1 to {most:,} tokens, and has {count:,}</source>
<translation>토큰이 1~{most:,}개여야 하는데 {count:,}개입니다</translation>
</message>
<message>
<source>needs a readable tokenizer.json, or vocab.json and merges.txt ({cause})</source>
<translation>읽을 수 있는 tokenizer.json, 또는 vocab.json과 merges.txt가 필요합니다({cause})</translation>
</message>
<message>
<source>needs a square number of steps, each with that many pixels</source>
<translation>시점 수가 제곱수이고, 시점마다 픽셀이 그 수만큼 있어야 합니다</translation>
</message>
<message>
<source>needs a table, and {count} names for it</source>
<translation>표와, 그 표에 붙일 이름 {count}개가 필요합니다</translation>
</message>
<message>
<source>needs a “folder”, or a “name” such as distilbert/distilgpt2</source>
<translation>“folder”, 또는 distilbert/distilgpt2 같은 “name”이 필요합니다</translation>
</message>
<message>
<source>needs a “{key}”: one of {registry}</source>
<translation>“{key}” 키가 필요합니다. 가능한 값: {registry}</translation>
</message>
<message>
<source>needs inputs and targets of the same shape</source>
<translation>입력과 목푯값의 형상이 같아야 합니다</translation>
</message>
<message>
<source>needs parameters that are all float32 or all float64, but has {found}</source>
<translation>파라미터는 모두 float32이거나 모두 float64여야 하지만 {found}입니다</translation>
</message>
<message>
<source>needs sequences with at least one input for each tag</source>
<translation>태그마다 입력이 하나 이상 있는 시퀀스가 필요합니다</translation>
</message>
<message>
<source>needs sequences; self-attention needs a target at every position</source>
<translation>시퀀스가 필요하며, 셀프 어텐션은 모든 위치에 목푯값이 있어야 합니다</translation>
</message>
<message>
<source>needs sequences; with one stack it needs a target at every position</source>
<translation>시퀀스가 필요하며, 스택이 하나이면 모든 위치에 목푯값이 있어야 합니다</translation>
</message>
<message>
<source>needs the shapes of the task “bandit”</source>
<translation>“bandit” 과제와 같은 형상이어야 합니다</translation>
</message>
<message>
<source>new</source>
<translation>새 값</translation>
</message>
<message>
<source>new memory</source>
<translation>새 기억</translation>
</message>
<message>
<source>new state</source>
<translation>새 상태</translation>
</message>
<message>
<source>new weights</source>
<translation>새 가중치</translation>
</message>
<message>
<source>no such file or bundled scene. {hint}</source>
<translation>그런 파일이나 기본 제공 장면이 없습니다. {hint}</translation>
</message>
<message>
<source>norm</source>
<translation>정규화</translation>
</message>
<message>
<source>not computed</source>
<translation>계산 전</translation>
</message>
<message>
<source>not valid JSON ({msg})</source>
<translation>올바른 JSON이 아닙니다({msg})</translation>
</message>
<message>
<source>number</source>
<translation>숫자</translation>
</message>
<message>
<source>off</source>
<translation>끔</translation>
</message>
<message>
<source>on</source>
<translation>켬</translation>
</message>
<message>
<source>on or off</source>
<translation>켜짐 또는 꺼짐</translation>
</message>
<message>
<source>one to many needs a single input for each sample, not a sequence</source>
<translation>일대다 구조에는 시퀀스가 아니라 샘플마다 입력 하나가 필요합니다</translation>
</message>
<message>
<source>operations</source>
<translation>연산</translation>
</message>
<message>
<source>optimal</source>
<translation>최적</translation>
</message>
<message>
<source>or</source>
<translation>또는</translation>
</message>
<message>
<source>other paths</source>
<translation>다른 경로</translation>
</message>
<message>
<source>other share</source>
<translation>나머지 몫</translation>
</message>
<message>
<source>others</source>
<translation>나머지</translation>
</message>
<message>
<source>outer product</source>
<translation>외적</translation>
</message>
<message>
<source>output</source>
<translation>출력</translation>
</message>
<message>
<source>output gate</source>
<translation>출력 게이트</translation>
</message>
<message>
<source>output gate's sum</source>
<translation>출력 게이트의 합</translation>
</message>
<message>
<source>output layer</source>
<translation>출력층</translation>
</message>
<message>
<source>output scores</source>
<translation>출력 점수</translation>
</message>
<message>
<source>over its taps of </source>
<translation>탭별 합: </translation>
</message>
<message>
<source>padding</source>
<translation>패딩</translation>
</message>
<message>
<source>padding mask</source>
<translation>패딩 마스크</translation>
</message>
<message>
<source>part </source>
<translation>조각 </translation>
</message>
<message>
<source>part of {size}</source>
<translation>{size} 중 일부</translation>
</message>
<message>
<source>perceptron rule</source>
<translation>퍼셉트론 규칙</translation>
</message>
<message>
<source>pick</source>
<translation>선택</translation>
</message>
<message>
<source>points at a run or a step that is not there</source>
<translation>없는 실행이나 스텝을 가리킵니다</translation>
</message>
<message>
<source>policy loss</source>
<translation>정책 손실</translation>
</message>
<message>
<source>positions</source>
<translation>위치</translation>
</message>
<message>
<source>power</source>
<translation>거듭제곱</translation>
</message>
<message>
<source>previous targets</source>
<translation>직전 목푯값</translation>
</message>
<message>
<source>probe</source>
<translation>단서</translation>
</message>
<message>
<source>product</source>
<translation>곱</translation>
</message>
<message>
<source>projections</source>
<translation>투영</translation>
</message>
<message>
<source>queries</source>
<translation>쿼리</translation>
</message>
<message>
<source>quotient</source>
<translation>나눗셈</translation>
</message>
<message>
<source>random</source>
<translation>무작위</translation>
</message>
<message>
<source>random and numpy.random are not supported inside a module. {place}</source>
<translation>모듈 안에서는 random과 numpy.random을 지원하지 않습니다. {place}</translation>
</message>
<message>
<source>recall error</source>
<translation>회상 오차</translation>
</message>
<message>
<source>record a stop</source>
<translation>화면 추가</translation>
</message>
<message>
<source>recurrent weights × {factor}</source>
<translation>순환 가중치 × {factor}</translation>
</message>
<message>
<source>release</source>
<translation>고정 해제</translation>
</message>
<message>
<source>remove a blank</source>
<translation>빈칸 제거</translation>
</message>
<message>
<source>remove a run</source>
<translation>실행 제거</translation>
</message>
<message>
<source>rename</source>
<translation>이름 바꾸기</translation>
</message>
<message>
<source>reset</source>
<translation>리셋</translation>
</message>
<message>
<source>reset gate</source>
<translation>리셋 게이트</translation>
</message>
<message>
<source>reset gate's sum</source>
<translation>리셋 게이트의 합</translation>
</message>
<message>
<source>residual</source>
<translation>잔차</translation>
</message>
<message>
<source>residual sum</source>
<translation>잔차 합</translation>
</message>
<message>
<source>right or wrong</source>
<translation>정답 여부</translation>
</message>
<message>
<source>row</source>
<translation>행</translation>
</message>
<message>
<source>rows </source>
<translation>행 </translation>
</message>
<message>
<source>sampled choice</source>
<translation>확률적 선택</translation>
</message>
<message>
<source>samples</source>
<translation>샘플</translation>
</message>
<message>
<source>score</source>
<translation>점수</translation>
</message>
<message>
<source>scores</source>
<translation>점수</translation>
</message>
<message>
<source>second part of </source>
<translation>뒷부분: </translation>
</message>
<message>
<source>seconds</source>
<translation>초</translation>
</message>
<message>
<source>self-attention</source>
<translation>셀프 어텐션</translation>
</message>
<message>
<source>set a value to hold it</source>
<translation>값을 입력하면 고정</translation>
</message>
<message>
<source>set the start</source>
<translation>출발점 설정</translation>
</message>
<message>
<source>shared by {uses} time steps</source>
<translation>시점 {uses}개가 공유</translation>
</message>
<message>
<source>short-term memory</source>
<translation>단기 기억</translation>
</message>
<message>
<source>should be a list of names, such as ["b1"]</source>
<translation>["b1"] 같은 이름 목록이어야 합니다</translation>
</message>
<message>
<source>should be a list of samples, each a list of numbers or a list of steps</source>
<translation>샘플의 목록이어야 하며, 각 샘플은 숫자나 시점의 목록이어야 합니다</translation>
</message>
<message>
<source>should be a number, not {value}</source>
<translation>숫자여야 합니다(입력값: {value})</translation>
</message>
<message>
<source>should be a tensor</source>
<translation>텐서여야 합니다</translation>
</message>
<message>
<source>should be a tensor or a tuple of tensors, none of them empty</source>
<translation>비어 있지 않은 텐서 또는 텐서의 튜플이어야 합니다</translation>
</message>
<message>
<source>should be an nn.Module, not {type}</source>
<translation>{type}이(가) 아니라 nn.Module이어야 합니다</translation>
</message>
<message>
<source>should be an object with keys</source>
<translation>키가 있는 객체여야 합니다</translation>
</message>
<message>
<source>should be classes from 0 to {last}</source>
<translation>0부터 {last}까지의 클래스여야 합니다</translation>
</message>
<message>
<source>should be from 0.1 to 30 ticks a second</source>
<translation>초당 0.1~30틱이어야 합니다</translation>
</message>
<message>
<source>should be one number that the step computes</source>
<translation>이 스텝에서 계산하는 숫자 하나여야 합니다</translation>
</message>
<message>
<source>should be rows of step, seconds and samples</source>
<translation>각 행이 스텝, 초, 샘플 수로 이루어져야 합니다</translation>
</message>
<message>
<source>should be whole numbers, from 1 to the length of the sequences</source>
<translation>1부터 시퀀스 길이까지의 정수여야 합니다</translation>
</message>
<message>
<source>should describe {count} inputs</source>
<translation>입력 {count}개를 기술해야 합니다</translation>
</message>
<message>
<source>should end in .csv</source>
<translation>확장자가 .csv여야 합니다</translation>
</message>
<message>
<source>should end in one of {formats}</source>
<translation>확장자가 {formats} 중 하나여야 합니다</translation>
</message>
<message>
<source>should have one entry for each of the {count} samples</source>
<translation>샘플 {count}개마다 항목이 하나씩 있어야 합니다</translation>
</message>
<message>
<source>should list runs of the lesson's history, counted from 0</source>
<translation>수업 기록에 있는 실행의 목록이어야 합니다(0부터 셈)</translation>
</message>
<message>
<source>should name the result of a step</source>
<translation>어느 단계의 결과 이름이어야 합니다</translation>
</message>
<message>
<source>sigmoid</source>
<translation>시그모이드</translation>
</message>
<message>
<source>sin</source>
<translation>sin</translation>
</message>
<message>
<source>sin πx₁, sin πx₂</source>
<translation>sin πx₁, sin πx₂</translation>
</message>
<message>
<source>sine</source>
<translation>사인</translation>
</message>
<message>
<source>skip</source>
<translation>스킵</translation>
</message>
<message>
<source>skip sum</source>
<translation>스킵 합</translation>
</message>
<message>
<source>slope {slope}</source>
<translation>기울기 {slope}</translation>
</message>
<message>
<source>so far</source>
<translation>현재까지</translation>
</message>
<message>
<source>softmax</source>
<translation>소프트맥스</translation>
</message>
<message>
<source>softplus</source>
<translation>소프트플러스</translation>
</message>
<message>
<source>square root</source>
<translation>제곱근</translation>
</message>
<message>
<source>squared error</source>
<translation>제곱 오차</translation>
</message>
<message>
<source>stacked states</source>
<translation>쌓은 상태</translation>
</message>
<message>
<source>start</source>
<translation>시작</translation>
</message>
<message>
<source>state</source>
<translation>상태</translation>
</message>
<message>
<source>step</source>
<translation>계단</translation>
</message>
<message>
<source>step {step:,}</source>
<translation>스텝 {step:,}</translation>
</message>
<message>
<source>step {step:,} of {end:,}</source>
<translation>스텝 {step:,} / {end:,}</translation>
</message>
<message>
<source>step {step:,}, measured at {earlier:,}</source>
<translation>스텝 {step:,} (측정은 {earlier:,})</translation>
</message>
<message>
<source>step {step}</source>
<translation>스텝 {step}</translation>
</message>
<message>
<source>steps back from t = {start}</source>
<translation>t = {start}에서 거슬러 간 시점 수</translation>
</message>
<message>
<source>steps later</source>
<translation>첫 입력 이후의 시점 수</translation>
</message>
<message>
<source>steps should rise from 0</source>
<translation>스텝은 0부터 커지는 순서여야 합니다</translation>
</message>
<message>
<source>steps use rows of it that overlap or do not exist</source>
<translation>단계들이 겹치거나 없는 행을 씁니다</translation>
</message>
<message>
<source>store the patterns</source>
<translation>패턴 저장</translation>
</message>
<message>
<source>storing</source>
<translation>저장</translation>
</message>
<message>
<source>sum</source>
<translation>합</translation>
</message>
<message>
<source>sum and threshold</source>
<translation>합과 임계치</translation>
</message>
<message>
<source>switch a head off</source>
<translation>헤드 끄기</translation>
</message>
<message>
<source>switch a head on</source>
<translation>헤드 켜기</translation>
</message>
<message>
<source>tanh</source>
<translation>tanh</translation>
</message>
<message>
<source>tanh of the cell state</source>
<translation>셀 상태의 tanh</translation>
</message>
<message>
<source>tanh squeezes each number to between −1 and 1.</source>
<translation>tanh는 각 수를 −1과 1 사이로 눌러 줍니다.</translation>
</message>
<message>
<source>taps</source>
<translation>탭</translation>
</message>
<message>
<source>target</source>
<translation>목푯값</translation>
</message>
<message>
<source>target mask</source>
<translation>목푯값 마스크</translation>
</message>
<message>
<source>targets</source>
<translation>목푯값</translation>
</message>
<message>
<source>temperature</source>
<translation>온도</translation>
</message>
<message>
<source>text</source>
<translation>텍스트</translation>
</message>
<message>
<source>the batch's loss</source>
<translation>배치의 손실</translation>
</message>
<message>
<source>the batch's mean gradient</source>
<translation>배치의 평균 그레디언트</translation>
</message>
<message>
<source>the file ends too early; it may have been cut short</source>
<translation>파일이 너무 일찍 끝납니다. 중간에 잘렸을 수 있습니다</translation>
</message>
<message>
<source>the file is empty</source>
<translation>파일이 비어 있습니다</translation>
</message>
<message>
<source>the gradient's length</source>
<translation>그레디언트의 크기</translation>
</message>
<message>
<source>the key “{key}” is given twice</source>
<translation>“{key}” 키가 두 번 나옵니다</translation>
</message>
<message>
<source>the limit is {numbers:,} numbers in a row</source>
<translation>한도는 한 행에 값 {numbers:,}개입니다</translation>
</message>
<message>
<source>the limits are {samples:,} samples and {numbers:,} numbers in a row</source>
<translation>한도는 샘플 {samples:,}개, 한 행에 값 {numbers:,}개입니다</translation>
</message>
<message>
<source>the name “{name}” is taken</source>
<translation>“{name}” 이름은 이미 쓰이고 있습니다</translation>
</message>
<message>
<source>the output has shape {output}, which targets of shape {targets} and type {type} do not fit</source>
<translation>출력의 모양은 {output}이며, 모양 {targets}, 자료형 {type}인 목표와 맞지 않습니다</translation>
</message>
<message>
<source>the pattern</source>
<translation>패턴</translation>
</message>
<message>
<source>the pattern as ±1</source>
<translation>±1로 나타낸 패턴</translation>
</message>
<message>
<source>the probe</source>
<translation>단서</translation>
</message>
<message>
<source>the rest</source>
<translation>나머지</translation>
</message>
<message>
<source>the right value is {value}</source>
<translation>올바른 값은 {value}</translation>
</message>
<message>
<source>the whole phase</source>
<translation>단계 전체</translation>
</message>
<message>
<source>there are only {n} units</source>
<translation>유닛이 {n}개뿐입니다</translation>
</message>
<message>
<source>there is no dataset {data}</source>
<translation>{data} 데이터셋이 없습니다</translation>
</message>
<message>
<source>there is no such run</source>
<translation>그런 실행은 없습니다</translation>
</message>
<message>
<source>this module needs inputs of shape {inputs} and targets of shape {targets}, with no padding</source>
<translation>이 모듈에는 패딩 없이 모양 {inputs}인 입력과 모양 {targets}인 목표가 필요합니다</translation>
</message>
<message>
<source>this sample</source>
<translation>이 샘플</translation>
</message>
<message>
<source>this shape needs a sequence of inputs for each sample</source>
<translation>이 구조에는 샘플마다 입력 시퀀스가 필요합니다</translation>
</message>
<message>
<source>this shape needs a sequence of targets for each sample</source>
<translation>이 구조에는 샘플마다 목푯값 시퀀스가 필요합니다</translation>
</message>
<message>
<source>this shape needs a target at every step of the input</source>
<translation>이 구조에는 입력의 모든 시점에 목푯값이 필요합니다</translation>
</message>
<message>
<source>this step's input</source>
<translation>이 시점의 입력</translation>
</message>
<message>
<source>this step's row of </source>
<translation>이 시점의 행: </translation>
</message>
<message>
<source>this step's ticks run from 0 to {last}</source>
<translation>이 스텝의 틱은 0부터 {last}까지입니다</translation>
</message>
<message>
<source>this would be {numbers:,} numbers or so; the limit is {most:,}</source>
<translation>숫자가 약 {numbers:,}개가 됩니다. 한도는 {most:,}개입니다</translation>
</message>
<message>
<source>this would need {count:,} {what}; the limit is {limit:,}</source>
<translation>{what} {count:,}개가 필요합니다. 한도는 {limit:,}개입니다</translation>
</message>
<message>
<source>threshold</source>
<translation>임계치</translation>
</message>
<message>
<source>threshold {value:g}</source>
<translation>임계치 {value:g}</translation>
</message>
<message>
<source>through the {title}</source>
<translation>{title} 통과</translation>
</message>
<message>
<source>tick {index:,} of {last:,}</source>
<translation>틱 {index:,} / {last:,}</translation>
</message>
<message>
<source>to the bias</source>
<translation>편향으로</translation>
</message>
<message>
<source>to the weights</source>
<translation>가중치로</translation>
</message>
<message>
<source>total loss</source>
<translation>전체 손실</translation>
</message>
<message>
<source>training</source>
<translation>학습</translation>
</message>
<message>
<source>unchanged</source>
<translation>항등 함수</translation>
</message>
<message>
<source>unfreeze {name}</source>
<translation>{name} 동결 해제</translation>
</message>
<message>
<source>unknown operation “{name}”</source>
<translation>알 수 없는 연산 “{name}”</translation>
</message>
<message>
<source>unknown {what} “{word}”. {hint}</source>
<translation>알 수 없는 {what} “{word}”입니다. {hint}</translation>
</message>
<message>
<source>up to {size}</source>
<translation>최대 {size}</translation>
</message>
<message>
<source>update</source>
<translation>갱신</translation>
</message>
<message>
<source>update gate</source>
<translation>업데이트 게이트</translation>
</message>
<message>
<source>update gate's sum</source>
<translation>업데이트 게이트의 합</translation>
</message>
<message>
<source>updates</source>
<translation>갱신 횟수</translation>
</message>
<message>
<source>updates 1 to {count}</source>
<translation>갱신 1~{count}회</translation>
</message>
<message>
<source>used</source>
<translation>사용</translation>
</message>
<message>
<source>value</source>
<translation>값</translation>
</message>
<message>
<source>values</source>
<translation>밸류</translation>
</message>
<message>
<source>values for one batch</source>
<translation>배치당 값</translation>
</message>
<message>
<source>variable</source>
<translation>변수</translation>
</message>
<message>
<source>variables</source>
<translation>변수</translation>
</message>
<message>
<source>velocity</source>
<translation>속도</translation>
</message>
<message>
<source>via {name}: </source>
<translation>{name} 경유: </translation>
</message>
<message>
<source>weigh</source>
<translation>가중합</translation>
</message>
<message>
<source>weighed old state</source>
<translation>이전 상태의 가중합</translation>
</message>
<message>
<source>weighted sum</source>
<translation>가중합</translation>
</message>
<message>
<source>weighted sum of values</source>
<translation>밸류의 가중합</translation>
</message>
<message>
<source>weights</source>
<translation>가중치</translation>
</message>
<message>
<source>weights × values</source>
<translation>가중치 × 밸류</translation>
</message>
<message>
<source>where </source>
<translation>난수 </translation>
</message>
<message>
<source>whole batch</source>
<translation>배치 전체</translation>
</message>
<message>
<source>with no output layer it must be {outputs}, as the targets are</source>
<translation>출력층이 없으면 목푯값과 같은 {outputs}이어야 합니다</translation>
</message>
<message>
<source>with no output layer, h must have the targets' {outputs} numbers</source>
<translation>출력층이 없으면 h의 숫자가 목푯값과 같은 {outputs}개여야 합니다</translation>
</message>
<message>
<source>write "{key}": "{name}" with "{setting}": "{key2}"</source>
<translation>"{key}": "{name}" 및 "{setting}": "{key2}" 형태로 쓰세요</translation>
</message>
<message>
<source>you edit it before the update</source>
<translation>갱신 전의 값을 편집</translation>
</message>
<message>
<source>z weighs</source>
<translation>z 적용 대상</translation>
</message>
<message>
<source>{command} cannot be set in a caption.</source>
<translation>캡션에서는 {command} 명령을 쓸 수 없습니다.</translation>
</message>
<message>
<source>{count:,} of its {rows:,} rows were drawn at random, to stay within memory.</source>
<translation>메모리 한도를 넘지 않도록 {rows:,}개 행 중 {count:,}개를 무작위로 뽑았습니다.</translation>
</message>
<message>
<source>{count:,} samples{remark}</source>
<translation>샘플 {count:,}개{remark}</translation>
</message>
<message>
<source>{count} more</source>
<translation>외 {count}개</translation>
</message>
<message>
<source>{count} operations; the last is shown.</source>
<translation>연산 {count}개 중 마지막 것을 보여 줍니다.</translation>
</message>
<message>
<source>{count} steps in all</source>
<translation>모두 {count}단계</translation>
</message>
<message>
<source>{count} tokens are more than the context of {context}</source>
<translation>토큰 {count}개는 문맥 길이({context})를 넘습니다</translation>
</message>
<message>
<source>{data}, a slice</source>
<translation>{data}, 단면</translation>
</message>
<message>
<source>{done:.0f} of {total:.0f} MB</source>
<translation>{done:.0f} / {total:.0f} MB</translation>
</message>
<message>
<source>{earlier} earlier shares: </source>
<translation>앞선 몫 {earlier}개: </translation>
</message>
<message>
<source>{entry} is outside {name}, of shape {shape}</source>
<translation>{entry} 위치는 {name}(형상 {shape})의 범위를 벗어납니다</translation>
</message>
<message>
<source>{gradient} via {name}</source>
<translation>{gradient} ({name} 경유)</translation>
</message>
<message>
<source>{heads} heads do not divide the width of {width}</source>
<translation>너비({width})가 헤드 수({heads})로 나누어떨어지지 않습니다</translation>
</message>
<message>
<source>{head} (held)</source>
<translation>{head} (고정)</translation>
</message>
<message>
<source>{index} is outside {name}, of shape {shape}</source>
<translation>{index} 위치는 {name}(형상 {shape})의 범위를 벗어납니다</translation>
</message>
<message>
<source>{name} (before the lesson)</source>
<translation>{name} (수업 전)</translation>
</message>
<message>
<source>{name} could not be downloaded: {cause}</source>
<translation>{name} 모델을 다운로드하지 못했습니다: {cause}</translation>
</message>
<message>
<source>{name} has its own backward rule, which is not supported. {place}</source>
<translation>{name}에는 자체 역전파 규칙이 있으며 이는 지원하지 않습니다. {place}</translation>
</message>
<message>
<source>{name} has no gradient</source>
<translation>{name}에는 그레디언트가 없습니다</translation>
</message>
<message>
<source>{name} has no time step {step}</source>
<translation>{name}에는 {step}번 시점이 없습니다</translation>
</message>
<message>
<source>{name} has shape {found}, but config.json calls for {shape}</source>
<translation>{name}의 형상은 {found}인데, config.json에 따른 형상은 {shape}입니다</translation>
</message>
<message>
<source>{name} holds {kind} numbers. Save the model as float32.</source>
<translation>{name}의 자료형이 {kind}입니다. 모델을 float32로 저장하세요.</translation>
</message>
<message>
<source>{name} is not a weight that this step updates</source>
<translation>{name}은(는) 이 스텝에서 갱신하는 가중치가 아닙니다</translation>
</message>
<message>
<source>{name} is not computed yet</source>
<translation>{name} 값은 아직 계산 전입니다</translation>
</message>
<message>
<source>{name} is not on this computer yet. To fetch it, run: tickgrad gpt2 {name} --download</source>
<translation>{name} 모델이 아직 이 컴퓨터에 없습니다. 받으려면 다음을 실행하세요: tickgrad gpt2 {name} --download</translation>
</message>
<message>
<source>{name} is not supported with {option}. {place}</source>
<translation>{name}은(는) {option} 설정으로는 지원하지 않습니다. {place}</translation>
</message>
<message>
<source>{name} is not supported. {place}</source>
<translation>{name}은(는) 지원하지 않습니다. {place}</translation>
</message>
<message>
<source>{name} reads weights that the module does not hold itself, or a result of an earlier call. {place}</source>
<translation>{name}이(가) 모듈에 없는 가중치나 이전 호출의 결과를 읽습니다. {place}</translation>
</message>
<message>
<source>{name} turns a tensor into a Python value, as a branch on data does, which is not supported. {place}</source>
<translation>{name}은(는) 데이터에 따른 분기처럼 텐서를 Python 값으로 바꾸며 이는 지원하지 않습니다. {place}</translation>
</message>
<message>
<source>{name} was changed by another program or window, so it was left as it is. Your version is saved beside it, as {other}.</source>
<translation>{name} 파일은 다른 프로그램이나 창에서 바뀌어 그대로 두었습니다. 작업한 내용은 그 옆에 {other} 이름으로 저장했습니다.</translation>
</message>
<message>
<source>{name} · rows: {rows:,} · columns: {columns:,}</source>
<translation>{name} · {rows:,}행 · {columns:,}열</translation>
</message>
<message>
<source>{node} has no such time step or unit</source>
<translation>{node}에는 그런 시점이나 유닛이 없습니다</translation>
</message>
<message>
<source>{part} loss {loss}</source>
<translation>{part} 손실 {loss}</translation>
</message>
<message>
<source>{path}, line {line}</source>
<translation>{path}, {line}행</translation>
</message>
<message>
<source>{path}, line {line}: {code}</source>
<translation>{path}, {line}행: {code}</translation>
</message>
<message>
<source>{right} of {all} right, at attempt {count}.</source>
<translation>{count}번째 시도에서 {all}개 중 {right}개를 맞혔습니다.</translation>
</message>
<message>
<source>{right} of {count} right. </source>
<translation>{count}개 중 {right}개 정답. </translation>
</message>
<message>
<source>{right} of {count} training points right. </source>
<translation>학습 데이터 {count}개 중 {right}개 정답. </translation>
</message>
<message>
<source>{share:.0%} right</source>
<translation>정확도 {share:.0%}</translation>
</message>
<message>
<source>{shown} of its {count} inputs</source>
<translation>입력 {count}개 중 {shown}개</translation>
</message>
<message>
<source>{source} holds other weights than this scene's. To use them, delete this key.</source>
<translation>{source}의 가중치가 이 장면의 것과 다릅니다. 그 가중치를 쓰려면 이 키를 삭제하세요.</translation>
</message>
<message>
<source>{text} is outside {name}, of shape {shape}</source>
<translation>{text} 위치는 {name}(형상 {shape})의 범위를 벗어납니다</translation>
</message>
<message>
<source>{title}. Click to set the start</source>
<translation>{title}. 클릭해서 출발점 정하기</translation>
</message>
<message>
<source>{title}: none for this task</source>
<translation>{title}: 이 과제에는 없음</translation>
</message>
<message>
<source>{training:,} samples for training and {held:,} held out, of up to {length:,} steps. The vocabulary has {tokens:,} tokens.</source>
<translation>샘플은 학습용 {training:,}개, 검증용 {held:,}개이고 길이는 최대 {length:,}시점입니다. 어휘의 토큰은 {tokens:,}개입니다.</translation>
</message>
<message>
<source>{training:,} samples for training and {held:,} held out.</source>
<translation>샘플은 학습용 {training:,}개, 검증용 {held:,}개입니다.</translation>
</message>
<message>
<source>{training:,} samples for training and {held:,} held out. The target is “{target}”, from: {inputs}.</source>
<translation>샘플은 학습용 {training:,}개, 검증용 {held:,}개입니다. 목푯값은 “{target}”, 입력은 {inputs}입니다.</translation>
</message>
<message>
<source>{weight_count:,} weights</source>
<translation>가중치 {weight_count:,}개</translation>
</message>
<message>
<source>{what} became {value} ({where}). {advice}</source>
<translation>{what} 값이 {value}이(가) 되었습니다({where}). {advice}</translation>
</message>
<message>
<source>µ-law classes</source>
<translation>µ-법칙 클래스</translation>
</message>
<message>
<source>½ Σ error²</source>
<translation>½ Σ 오차²</translation>
</message>
<message>
<source>μ, or Adam's β₁</source>
<translation>μ 또는 Adam의 β₁</translation>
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
<translation>“{name}” 열을 입력과 목푯값으로 함께 쓸 수는 없습니다.</translation>
</message>
<message>
<source>“{name}” has no effect on h.</source>
<translation>“{name}”은(는) h에 영향을 주지 않습니다.</translation>
</message>
<message>
<source>“{name}” has no numbers yet, or has a hook on its gradient</source>
<translation>“{name}”에 아직 값이 없거나 그레디언트에 훅이 걸려 있습니다</translation>
</message>
<message>
<source>“{name}” has numbers that are too large to train on.</source>
<translation>“{name}”에 학습하기에는 너무 큰 숫자가 있습니다.</translation>
</message>
<message>
<source>“{name}” has only one class, so there is nothing to learn.</source>
<translation>“{name}”에는 클래스가 하나뿐이어서 학습할 것이 없습니다.</translation>
</message>
<message>
<source>“{name}” has shape {found} in the file, but the model has no such weight.</source>
<translation>파일에는 형상이 {found}인 “{name}” 가중치가 있지만, 모델에는 없습니다.</translation>
</message>
<message>
<source>“{name}” has shape {found} in the file, but the model needs {needed}.</source>
<translation>파일에서 “{name}”의 형상은 {found}인데, 모델에 필요한 형상은 {needed}입니다.</translation>
</message>
<message>
<source>“{name}” has the type {kind}, which cannot be read.</source>
<translation>“{name}”의 자료형({kind})은 읽을 수 없습니다.</translation>
</message>
<message>
<source>“{name}” has {count:,} different values; the limit for classes is {limit:,}.</source>
<translation>“{name}”에는 서로 다른 값이 {count:,}개 있습니다. 클래스는 최대 {limit:,}개입니다.</translation>
</message>
<message>
<source>“{name}” holds no text.</source>
<translation>“{name}”에는 텍스트가 없습니다.</translation>
</message>
<message>
<source>“{name}” holds something that is not a finite number.</source>
<translation>“{name}”에 유한한 수가 아닌 값이 있습니다.</translation>
</message>
<message>
<source>“{name}” holds words, so it cannot be predicted as a number.</source>
<translation>“{name}”에는 단어가 들어 있어 숫자로 예측할 수 없습니다.</translation>
</message>
<message>
<source>“{name}” is defined twice.</source>
<translation>“{name}”이(가) 두 번 정의되었습니다.</translation>
</message>
<message>
<source>“{name}” is neither a weight nor an earlier step</source>
<translation>“{name}”은(는) 가중치도 앞선 단계도 아닙니다</translation>
</message>
<message>
<source>“{name}” is never used.</source>
<translation>“{name}”이(가) 어디에도 쓰이지 않습니다.</translation>
</message>
<message>
<source>“{name}” is not defined. The input is x, a matrix begins with a capital, and a learned vector with b or w.</source>
<translation>“{name}”이(가) 정의되지 않았습니다. 입력은 x이고, 행렬은 대문자로, 학습하는 벡터는 b나 w로 시작합니다.</translation>
</message>
<message>
<source>“{name}” is one of: {known}</source>
<translation>“{name}” 값은 다음 중 하나여야 합니다: {known}</translation>
</message>
<message>
<source>“{name}” is used before it is defined.</source>
<translation>“{name}”을(를) 정의하기 전에 사용했습니다.</translation>
</message>
<message>
<source>“{name}” needs a number, not “{word}”.</source>
<translation>“{name}”에는 숫자가 필요합니다. 입력한 값: “{word}”</translation>
</message>
<message>
<source>“{name}” shares only its memory with another weight. Tie weights by assigning the same Parameter.</source>
<translation>“{name}”은(는) 다른 가중치와 메모리만 공유합니다. 가중치를 묶으려면 같은 Parameter를 대입하세요.</translation>
</message>
<message>
<source>“{name}” was read as a spreadsheet's day numbers.</source>
<translation>“{name}” 열을 스프레드시트의 날짜 일련번호로 읽었습니다.</translation>
</message>
<message>
<source>“{sign}” cannot stand here.</source>
<translation>여기에는 “{sign}” 기호가 올 수 없습니다.</translation>
</message>
<message>
<source>“{sign}” has no meaning here.</source>
<translation>여기서 “{sign}” 기호는 뜻이 없습니다.</translation>
</message>
<message>
<source>“{source}” is neither a folder nor a hub name such as distilbert/distilgpt2.</source>
<translation>“{source}”은(는) 폴더도 아니고 distilbert/distilgpt2 같은 허브 이름도 아닙니다.</translation>
</message>
<message>
<source>“{text}” is not a number.</source>
<translation>“{text}”은(는) 숫자가 아닙니다.</translation>
</message>
<message>
<source>“{text}” should look like h[2] t=3 or gradient W1[1, 2]</source>
<translation>“{text}”은(는) h[2] t=3 또는 gradient W1[1, 2] 같은 형태여야 합니다</translation>
</message>
<message>
<source>“{word}” could be {whole} or {decimal}. Leave the comma out.</source>
<translation>“{word}”은(는) {whole}일 수도, {decimal}일 수도 있습니다. 쉼표를 빼세요.</translation>
</message>
<message>
<source>“{word}” is not in the vocabulary, which is: {known}</source>
<translation>“{word}”은(는) 어휘에 없습니다. 어휘: {known}</translation>
</message>
<message>
<source>ℓ is the loss of the sample in the diagram. L is the mean over all {batch} samples.</source>
<translation>ℓ은 다이어그램에 보이는 샘플의 손실이고, L은 샘플 {batch}개 전체의 평균입니다.</translation>
</message>
<message>
<source>↑ to the next {group}</source>
<translation>↑ 다음 {group}에 전달</translation>
</message>
<message>
<source>↑ {count} more</source>
<translation>↑ {count}개 더</translation>
</message>
<message>
<source>→  {tokens}     loss {loss}</source>
<translation>→  {tokens}     손실 {loss}</translation>
</message>
<message>
<source>↓ {count} more</source>
<translation>↓ {count}개 더</translation>
</message>
<message>
<source>✓ Right</source>
<translation>✓ 정답</translation>
</message>
<message>
<source>✗ Not yet</source>
<translation>✗ 다시 시도</translation>
</message>
<message>
<source>한국어 (Korean)</source>
<translation>한국어 (Korean)</translation>
</message>
</context>
</TS>
