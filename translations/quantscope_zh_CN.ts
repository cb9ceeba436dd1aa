<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Canvas</name>
    <message>
        <source>a graph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>no SNR</source>
        <translation>无 SNR</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>axes, gather</source>
        <translation>轴变换、Gather</translation>
    </message>
    <message>
        <source>reshape</source>
        <translation>改变形状</translation>
    </message>
    <message>
        <source>slice, join, pad</source>
        <translation>切片、拼接、填充</translation>
    </message>
    <message>
        <source>dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>resampling</source>
        <translation>重采样</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>高于 %1</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 位</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 位</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Guard (%1)</source>
        <translation>防融合节点（%1）</translation>
    </message>
    <message>
        <source>%1 of error</source>
        <translation>误差的 %1</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MAC</translation>
    </message>
    <message>
        <source>%1 params</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Local SNR</source>
        <translation>局部 SNR</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>累积 SNR</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Share of error</source>
        <translation>误差占比</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Conditioning (%1)</source>
        <translation>预调整（%1）</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Files from the command calibrate, merged and used in place of calibration</source>
        <translation>calibrate 命令生成的文件，合并后代替校准</translation>
    </message>
    <message>
        <source>This needs samples to measure on, and statistics hold none: give --eval PATH or --data PATH</source>
        <translation>此操作需要用于测量的样本，而统计数据不含样本：请指定 --eval PATH 或 --data PATH</translation>
    </message>
    <message>
        <source>The data options need samples, and statistics hold none: give --eval PATH or --data PATH</source>
        <translation>数据选项需要样本，而统计数据不含样本：请指定 --eval PATH 或 --data PATH</translation>
    </message>
    <message>
        <source>Static quantization needs samples: give --data PATH, or --random-data to try things out</source>
        <translation>静态量化需要样本：请指定 --data PATH，或用 --random-data 试用</translation>
    </message>
    <message>
        <source>This needs samples: give --data PATH, or --random-data to try things out</source>
        <translation>此操作需要样本：请指定 --data PATH，或用 --random-data 试用</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>调优目标</translation>
    </message>
    <message>
        <source>it is in percent, such as 99</source>
        <translation>单位是百分比，例如 99</translation>
    </message>
    <message>
        <source>Top-1 accuracy falls by this much at most; needs labels</source>
        <translation>Top-1 准确率最多下降这么多；需要标签</translation>
    </message>
    <message>
        <source>there can be only one kind of cost</source>
        <translation>只能指定一种开销</translation>
    </message>
    <message>
        <source>The budget, as a share of the float model&apos;s {}</source>
        <translation>预算，以占浮点模型 {} 的比例表示</translation>
    </message>
    <message>
        <source>latency, size or bitops (latency on ort-cpu, size for weights alone, else bitops)</source>
        <translation>latency、size 或 bitops（ort-cpu 上为 latency，仅量化权重时为 size，否则为 bitops）</translation>
    </message>
    <message>
        <source>Quantizes ONNX models, and shows what that does to them.</source>
        <translation>量化 ONNX 模型，并展示量化带来的影响。</translation>
    </message>
    <message>
        <source>A quantized ONNX model</source>
        <translation>量化后的 ONNX 模型</translation>
    </message>
    <message>
        <source>A float ONNX model</source>
        <translation>浮点 ONNX 模型</translation>
    </message>
    <message>
        <source>Print one JSON object instead of a summary</source>
        <translation>输出一个 JSON 对象，而非摘要</translation>
    </message>
    <message>
        <source>Print no progress</source>
        <translation>不显示进度</translation>
    </message>
    <message>
        <source>Print progress as lines of JSON, and stop once nobody reads them</source>
        <translation>以 JSON 行输出进度，无人读取时即停止</translation>
    </message>
    <message>
        <source>Describe a model and the plan for it; needs no data</source>
        <translation>描述模型及其量化方案；无需数据</translation>
    </message>
    <message>
        <source>List every node with its precision and the reason</source>
        <translation>列出每个节点的精度及原因</translation>
    </message>
    <message>
        <source>Write a quantized model, checked and measured</source>
        <translation>写出经过检查和测量的量化模型</translation>
    </message>
    <message>
        <source>The model to write</source>
        <translation>要写出的模型</translation>
    </message>
    <message>
        <source>List how every node runs</source>
        <translation>列出每个节点的运行方式</translation>
    </message>
    <message>
        <source>Find the marks that meet a floor at the least cost, or make the most of a budget</source>
        <translation>找出以最低开销达到下限或充分利用预算的标记</translation>
    </message>
    <message>
        <source>Measure the error of every tensor and output</source>
        <translation>测量每个张量和输出的误差</translation>
    </message>
    <message>
        <source>List every tensor, not just the worst, and how every node runs</source>
        <translation>列出所有张量（而非仅最差的）以及每个节点的运行方式</translation>
    </message>
    <message>
        <source>Also measure the output with each node and module quantized alone</source>
        <translation>同时测量单独量化各节点和模块时的输出</translation>
    </message>
    <message>
        <source>Add each tensor&apos;s histograms to the JSON</source>
        <translation>在 JSON 中加入每个张量的直方图</translation>
    </message>
    <message>
        <source>Analyze a quantized model from any tool against its float original</source>
        <translation>对照原始浮点模型，分析任意工具生成的量化模型</translation>
    </message>
    <message>
        <source>The quantized model</source>
        <translation>量化模型</translation>
    </message>
    <message>
        <source>Also write one page with the charts, findings and recipe</source>
        <translation>同时写出一个包含图表、诊断和配方的网页</translation>
    </message>
    <message>
        <source>Check a quantized model from any tool against a target&apos;s rules, and for saturation</source>
        <translation>检查任意工具生成的量化模型是否符合目标平台的规则、是否会饱和</translation>
    </message>
    <message>
        <source>Write overrides for another tool; without data, precisions only</source>
        <translation>为其他工具写出覆盖文件；没有数据时仅含精度</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写出的文件</translation>
    </message>
    <message>
        <source>The other tool&apos;s format</source>
        <translation>对方工具的格式</translation>
    </message>
    <message>
        <source>Leave out ranges and scales, even if there are any</source>
        <translation>即使有范围和缩放因子，也不写出</translation>
    </message>
    <message>
        <source>Also write a float model with the repaired weights, and make the encodings fit that</source>
        <translation>同时写出含修复后权重的浮点模型，并使编码与之匹配</translation>
    </message>
    <message>
        <source>For the next step and the input list: qairt, qnn or snpe (qairt)</source>
        <translation>用于下一步和输入列表：qairt、qnn 或 snpe（qairt）</translation>
    </message>
    <message>
        <source>Also write the calibration samples there, as input_list.txt and .raw files</source>
        <translation>同时将校准样本以 input_list.txt 和 .raw 文件写入该处</translation>
    </message>
    <message>
        <source>Report the counts and the warnings, and write nothing</source>
        <translation>只报告数量和警告，不写文件</translation>
    </message>
    <message>
        <source>Write the statistics of some samples to a file, or merge such files</source>
        <translation>将一批样本的统计数据写入文件，或合并此类文件</translation>
    </message>
    <message>
        <source>The statistics to write</source>
        <translation>要写出的统计数据</translation>
    </message>
    <message>
        <source>Take the I-th of N stretches of the samples; 0 stands for N</source>
        <translation>将样本分为 N 段，取第 I 段；0 表示第 N 段</translation>
    </message>
    <message>
        <source>Find the entries of an override file that the other tool would ignore or misread</source>
        <translation>找出覆盖文件中会被对方工具忽略或误读的条目</translation>
    </message>
    <message>
        <source>The float ONNX model that the file is for</source>
        <translation>该文件对应的浮点 ONNX 模型</translation>
    </message>
    <message>
        <source>The file to check, in any dialect</source>
        <translation>要检查的文件，可为任意方言</translation>
    </message>
    <message>
        <source>Write the repaired file</source>
        <translation>写出修复后的文件</translation>
    </message>
    <message>
        <source>Where to write it</source>
        <translation>写入位置</translation>
    </message>
    <message>
        <source>inspect reads no samples, so the data options have no effect.</source>
        <translation>inspect 不读取样本，因此数据选项不起作用。</translation>
    </message>
    <message>
        <source>Statistics serve every recipe, so the recipe options have no effect, and no recipe is saved.</source>
        <translation>统计数据适用于所有配方，因此配方选项不起作用，也不会保存配方。</translation>
    </message>
    <message>
        <source>calibrate either reads samples or merges statistics. Give --data or --statistics</source>
        <translation>calibrate 要么读取样本，要么合并统计数据。请指定 --data 或 --statistics 之一</translation>
    </message>
    <message>
        <source>A workbench for quantizing ONNX models.</source>
        <translation>ONNX 模型量化工作台。</translation>
    </message>
    <message>
        <source>The model or project to open</source>
        <translation>要打开的模型或项目</translation>
    </message>
    <message>
        <source>Open the bundled example with its data</source>
        <translation>打开自带的示例及其数据</translation>
    </message>
    <message>
        <source>Wait for the layout and any analysis, save the window, and exit</source>
        <translation>等待布局和分析完成，保存窗口截图后退出</translation>
    </message>
    <message>
        <source>Show the figures of this quantized model, from any tool</source>
        <translation>显示此量化模型的指标，模型可来自任意工具</translation>
    </message>
    <message>
        <source>Override the colours of the system</source>
        <translation>替代系统配色</translation>
    </message>
    <message>
        <source>Recipe and data options need a model</source>
        <translation>配方和数据选项需要模型</translation>
    </message>
    <message>
        <source>{} names no samples. Give --data PATH</source>
        <translation>{} 未指定样本。请指定 --data PATH</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>on {}</source>
        <translation>基于 {}</translation>
    </message>
    <message numerus="yes">
        <source>{} samples</source>
        <translation>
            <numerusform>{} 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message numerus="yes">
        <source>{} problems</source>
        <translation>
            <numerusform>{} 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>{}, with {} of {} repaired</source>
        <translation>{0}，共 {2}，已修复 {1} 个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>--fix -o FILE repairs {} of these</source>
        <translation>--fix -o FILE 可修复其中 {} 个</translation>
    </message>
    <message>
        <source>A file of the dialect {} cannot be repaired</source>
        <translation>无法修复 {} 方言的文件</translation>
    </message>
    <message>
        <source>{} has {}, such as in &apos;{}&apos;</source>
        <translation>{} 有 {}，例如在“{}”中</translation>
    </message>
    <message>
        <source>--fail-below cannot be checked, because no output has an SNR</source>
        <translation>所有输出都没有 SNR，无法检查 --fail-below</translation>
    </message>
    <message>
        <source>The output &apos;{}&apos; does not reach {:g} dB: {}</source>
        <translation>输出“{}”未达到 {:g} dB：{}</translation>
    </message>
    <message>
        <source>The goal of {} cannot be met</source>
        <translation>无法达到目标（{}）</translation>
    </message>
    <message>
        <source>Warning: {}</source>
        <translation>警告：{}</translation>
    </message>
    <message>
        <source>The model is quantized already, so of the recipe options only the target has an effect.</source>
        <translation>模型已经量化，因此配方选项中只有目标平台起作用。</translation>
    </message>
    <message numerus="yes">
        <source>{} places</source>
        <translation>
            <numerusform>{} 处</numerusform>
        </translation>
    </message>
    <message>
        <source>{} breaks the rules of {} in {}</source>
        <translation>{0} 有 {2}违反 {1} 的规则</translation>
    </message>
    <message>
        <source>the command</source>
        <translation>该命令</translation>
    </message>
    <message>
        <source>Static quantization needs samples, and {} names no samples. Give --data PATH</source>
        <translation>静态量化需要样本，而 {} 未指定样本。请指定 --data PATH</translation>
    </message>
    <message>
        <source>--fail-below needs samples to measure on. Give --eval PATH or --data PATH</source>
        <translation>--fail-below 需要用于测量的样本。请指定 --eval PATH 或 --data PATH</translation>
    </message>
    <message>
        <source>{} was saved for another model, or the model has changed since.</source>
        <translation>{} 是为另一个模型保存的，或模型此后已更改。</translation>
    </message>
    <message>
        <source>The answer cannot be written to the standard output</source>
        <translation>无法将结果写入标准输出</translation>
    </message>
    <message>
        <source>Interrupted. Nothing was written</source>
        <translation>已中断，未写入任何内容</translation>
    </message>
    <message>
        <source>{}: out of memory</source>
        <translation>{}：内存不足</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>{} ({}, opset {}, IR {}{}{})</source>
        <translation>{}（{}，opset {}，IR {}{}{}）</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Tidying</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Rule {}</source>
        <translation>规则 {}</translation>
    </message>
    <message>
        <source>{} as {}</source>
        <translation>{} 设为 {}</translation>
    </message>
    <message numerus="yes">
        <source>{} nodes</source>
        <translation>
            <numerusform>{} 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>matches {}</source>
        <translation>匹配 {}</translation>
    </message>
    <message>
        <source>is switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖</translation>
    </message>
    <message numerus="yes">
        <source>{} tensors</source>
        <translation>
            <numerusform>{} 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>for {}, {}, nodes: {}</source>
        <translation>面向 {}，{}，节点：{}</translation>
    </message>
    <message>
        <source>Left float</source>
        <translation>保留浮点</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Tensor (node)</source>
        <translation>张量（节点）</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>{} rounded; the worst is {} at {}</source>
        <translation>已舍入 {} 个；最差的是 {}，为 {}</translation>
    </message>
    <message>
        <source>Output SNR with one node or module quantized alone, the worst first:
</source>
        <translation>单独量化一个节点或模块时的输出 SNR，最差的在前：
</translation>
    </message>
    <message>
        <source>For outputs without an SNR, it is measured at {}.
</source>
        <translation>对于没有 SNR 的输出，改在 {} 处测量。
</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source> (predicted)</source>
        <translation>（预测）</translation>
    </message>
    <message>
        <source>
How each node runs{}:
</source>
        <translation>
各节点的运行方式{}：
</translation>
    </message>
    <message>
        <source>integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>（已移除）</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Bit ops</source>
        <translation>位运算量</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>已提升</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>已调优</translation>
    </message>
    <message>
        <source>Handled</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>and {} more (--nodes lists every one)</source>
        <translation>及另外 {} 个（--nodes 可列出全部）</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>for {}</source>
        <translation>适用于 {}</translation>
    </message>
    <message>
        <source>checked and loaded</source>
        <translation>已检查并加载</translation>
    </message>
    <message>
        <source>checked, loaded and run</source>
        <translation>已检查、加载并运行</translation>
    </message>
    <message>
        <source>Would write</source>
        <translation>将写入</translation>
    </message>
    <message>
        <source>{} and its .raw files</source>
        <translation>{} 及其 .raw 文件</translation>
    </message>
    <message>
        <source>
Next:

{}
</source>
        <translation>
下一步：

{}
</translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation>必须指定子命令</translation>
    </message>
    <message>
        <source>{} is required</source>
        <translation>必须指定 {}</translation>
    </message>
    <message>
        <source>The following argument was not expected: {}</source>
        <translation>无法识别以下参数：{}</translation>
    </message>
    <message>
        <source>{} requires {}</source>
        <translation>{} 需要同时指定 {}</translation>
    </message>
    <message>
        <source>{} excludes {}</source>
        <translation>{} 不能与 {} 同时使用</translation>
    </message>
    <message>
        <source>{} not in {}</source>
        <translation>{} 不在 {} 之中</translation>
    </message>
    <message>
        <source>{} needs a value</source>
        <translation>{} 需要一个值</translation>
    </message>
    <message>
        <source>{} may be given only once</source>
        <translation>{} 只能指定一次</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>显示此帮助信息并退出</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>显示版本并退出</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>互斥</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>使用 --help 查看更多信息。</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Start from this recipe, or from a project and its data</source>
        <translation>以此配方为起点，或以某个项目及其数据为起点</translation>
    </message>
    <message>
        <source>Save the recipe with these options applied</source>
        <translation>保存应用这些选项后的配方</translation>
    </message>
    <message>
        <source>Use this range instead of the calibrated one. Repeatable</source>
        <translation>用此范围代替校准所得的范围。可重复</translation>
    </message>
    <message>
        <source>The runtime to quantize for (ort-cpu)</source>
        <translation>量化所面向的运行时（ort-cpu）</translation>
    </message>
    <message>
        <source>The type of unmarked activations (uint8)</source>
        <translation>未标记激活的类型（uint8）</translation>
    </message>
    <message>
        <source>The type of unmarked weights (as wide as the activations, signed)</source>
        <translation>未标记权重的类型（与激活等宽，有符号）</translation>
    </message>
    <message>
        <source>One scale per weight, not per channel</source>
        <translation>每个权重一个缩放因子，而非逐通道</translation>
    </message>
    <message>
        <source>fast only rounds; standard repairs ranges, channels and biases; best also fits the weights (standard)</source>
        <translation>fast 只做舍入；standard 修复范围、通道和偏置；best 还会拟合权重（standard）</translation>
    </message>
    <message>
        <source>Percentile calibration that keeps P% at each end (99.999)</source>
        <translation>百分位校准，两端各保留 P%（99.999）</translation>
    </message>
    <message>
        <source>minmax, percentile, entropy or mse (mse)</source>
        <translation>minmax、percentile、entropy 或 mse（mse）</translation>
    </message>
    <message>
        <source>--percentile would have no effect with {}</source>
        <translation>使用 {} 时 --percentile 不起作用</translation>
    </message>
    <message>
        <source>The execution provider that calibrates and measures (CPU)</source>
        <translation>用于校准和测量的执行提供程序（CPU）</translation>
    </message>
    <message>
        <source>Work on N threads, which changes no result (all cores)</source>
        <translation>使用 N 个线程，不影响结果（所有核心）</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Calibrate on random numbers, only to try things out</source>
        <translation>用随机数校准，仅供试用</translation>
    </message>
    <message>
        <source>Calibrate on N samples, spread evenly (all)</source>
        <translation>均匀选取 N 个样本用于校准（全部）</translation>
    </message>
    <message>
        <source>Measure on N samples</source>
        <translation>用 N 个样本测量</translation>
    </message>
    <message>
        <source>Neither read nor write the cache of statistics and repairs</source>
        <translation>不读写统计数据和修复的缓存</translation>
    </message>
    <message>
        <source>qdq, or qoperator for the integer operators themselves (qdq)</source>
        <translation>qdq，或用 qoperator 直接写出整数算子（qdq）</translation>
    </message>
    <message>
        <source>A scale for every N weights of a matrix product; 0 for none (32 for weight-only int4)</source>
        <translation>矩阵乘法中每 N 个权重一个缩放因子；0 表示不分块（weight-only int4 时为 32）</translation>
    </message>
    <message>
        <source>Use all of int8 for weights, though x86 CPUs without VNNI may saturate</source>
        <translation>权重使用 int8 的完整范围，但在不支持 VNNI 的 x86 CPU 上可能饱和</translation>
    </message>
    <message>
        <source>Switch off all automatic rules</source>
        <translation>关闭所有自动规则</translation>
    </message>
    <message>
        <source>Switch off one automatic rule: {}. Repeatable</source>
        <translation>关闭一条自动规则：{}。可重复</translation>
    </message>
    <message>
        <source>Write the weights to FILE.data, as happens anyway near 2 GB</source>
        <translation>将权重写入 FILE.data；接近 2 GB 时总会如此</translation>
    </message>
    <message>
        <source>Import another tool&apos;s overrides or exclusions, or the encodings of a Q/DQ model</source>
        <translation>导入其他工具的覆盖或排除列表，或 Q/DQ 模型的编码</translation>
    </message>
    <message>
        <source>Such as w:type=int4,axis=0. Also symmetric, block, per_tensor, reduce_range, min, max, scale, zero_point. Repeatable</source>
        <translation>例如 w:type=int4,axis=0。还支持 symmetric、block、per_tensor、reduce_range、min、max、scale、zero_point。可重复</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice. Put all its settings into one</source>
        <translation>“{}”指定了两次。请将其所有设置合并为一项</translation>
    </message>
    <message>
        <source>Fill this input with one value. Repeatable</source>
        <translation>用一个值填充此输入。可重复</translation>
    </message>
    <message>
        <source>Feed this output into the next sample, starting from zeros. Repeatable</source>
        <translation>将此输出传给下一个样本，初始为零。可重复</translation>
    </message>
    <message>
        <source>Start a frame every N values (the frame&apos;s length)</source>
        <translation>每隔 N 个值开始一帧（帧长）</translation>
    </message>
    <message>
        <source>nhwc if .raw files hold their channels last; model otherwise (model)</source>
        <translation>.raw 文件的通道在最后一维时用 nhwc，否则用 model（model）</translation>
    </message>
    <message>
        <source>The model takes blue first</source>
        <translation>模型的输入以蓝色通道在前</translation>
    </message>
    <message>
        <source>Subtract these, in 0-255 units and the model&apos;s channel order</source>
        <translation>减去这些值，按 0-255 取值，通道顺序与模型一致</translation>
    </message>
    <message>
        <source>Then divide by these</source>
        <translation>再除以这些值</translation>
    </message>
    <message>
        <source>Keep this share of the centre (1)</source>
        <translation>按此比例保留中心区域（1）</translation>
    </message>
    <message>
        <source>Change the proportions instead of cropping</source>
        <translation>改变宽高比，而不裁剪</translation>
    </message>
    <message>
        <source>Resize to this, where the model leaves it open</source>
        <translation>模型未固定尺寸时，缩放到此尺寸</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size such as 640x480</source>
        <translation>“{}”不是形如 640x480 的尺寸</translation>
    </message>
    <message>
        <source>bilinear or bicubic (bilinear)</source>
        <translation>bilinear 或 bicubic（bilinear）</translation>
    </message>
    <message>
        <source>nchw or nhwc (detected)</source>
        <translation>nchw 或 nhwc（自动检测）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from {} to {}</source>
        <translation>“{}”不是 {} 到 {} 之间的数</translation>
    </message>
    <message>
        <source>The data options need --data PATH or --random-data</source>
        <translation>数据选项需要 --data PATH 或 --random-data</translation>
    </message>
    <message>
        <source>error: {}</source>
        <translation>错误：{}</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot FILE.png, or the command line: quantscope-cli --help</source>
        <translation>没有可用的显示器。请使用 --screenshot FILE.png，或改用命令行：quantscope-cli --help</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>its inputs are {}, but the float model&apos;s are {}</source>
        <translation>其输入为 {}，而浮点模型的输入为 {}</translation>
    </message>
    <message>
        <source>it lacks the float model&apos;s output &apos;{}&apos;</source>
        <translation>缺少浮点模型的输出“{}”</translation>
    </message>
    <message>
        <source>{} is quantized. The float model comes first</source>
        <translation>{} 是量化模型。浮点模型应放在前面</translation>
    </message>
    <message>
        <source>Reading the quantized model</source>
        <translation>正在读取量化模型</translation>
    </message>
    <message>
        <source>it is not quantized, so there is nothing to check</source>
        <translation>模型未量化，没有可检查的内容</translation>
    </message>
    <message>
        <source>The runtime did not fuse it with its Q and DQ.</source>
        <translation>运行时未将它与其 Q 和 DQ 融合。</translation>
    </message>
    <message>
        <source>Converting from opset {} alone changes the output &apos;{}&apos; ({}). Export the model with opset 13 or later.</source>
        <translation>仅从 opset {} 转换就会改变输出“{}”（{}）。请用 opset 13 或更高版本导出模型。</translation>
    </message>
    <message>
        <source>The shape of the output &apos;{}&apos; depends on the data and has changed, so there is no SNR for it. Judge this model by its task.</source>
        <translation>输出“{}”的形状取决于数据且已改变，因此没有 SNR。请按任务指标评判此模型。</translation>
    </message>
    <message>
        <source>The items in the output &apos;{}&apos; are picked by their values, and others were picked, so there is no SNR for it. Judge this model by its task.</source>
        <translation>输出“{}”中的各项按数值选出，而选出的项已不同，因此没有 SNR。请按任务指标评判此模型。</translation>
    </message>
    <message>
        <source>The output &apos;{}&apos; is poor ({}). Tuning finds the nodes that need more bits.</source>
        <translation>输出“{}”较差（{}）。调优可找出需要更多位数的节点。</translation>
    </message>
    <message>
        <source>These results come from RANDOM data. Use real samples before you ship.</source>
        <translation>这些结果来自【随机】数据。发布前请使用真实样本。</translation>
    </message>
    <message>
        <source>The labels would have no effect, because no output of the model holds class scores</source>
        <translation>模型没有包含类别得分的输出，标签不起作用</translation>
    </message>
    <message>
        <source>The file is for another target, and loads here only with optimizations off. {}</source>
        <translation>该文件面向其他目标平台，在本机只有关闭优化才能加载。{}</translation>
    </message>
    <message>
        <source>Comparing layers</source>
        <translation>正在比较各层</translation>
    </message>
    <message>
        <source>Comparing outputs</source>
        <translation>正在比较输出</translation>
    </message>
    <message>
        <source>Measuring sensitivity</source>
        <translation>正在测量敏感度</translation>
    </message>
    <message>
        <source>Running the float model</source>
        <translation>正在运行浮点模型</translation>
    </message>
    <message>
        <source>Counting saturation</source>
        <translation>正在统计饱和</translation>
    </message>
    <message>
        <source>{:.1f} dB</source>
        <translation>{:.1f} dB</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>无误差</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>shape differs</source>
        <translation>形状不同</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 或无穷大</translation>
    </message>
    <message>
        <source>not float</source>
        <translation>非浮点</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>未计算</translation>
    </message>
    <message>
        <source>order differs</source>
        <translation>顺序不同</translation>
    </message>
    <message>
        <source>scales and zero points</source>
        <translation>缩放因子和零点</translation>
    </message>
    <message>
        <source>biases and other constants</source>
        <translation>偏置和其他常量</translation>
    </message>
    <message>
        <source>{}-bit weights</source>
        <translation>{} 位权重</translation>
    </message>
    <message>
        <source>{} weights</source>
        <translation>{} 权重</translation>
    </message>
    <message>
        <source>the graph</source>
        <translation>计算图</translation>
    </message>
    <message numerus="yes">
        <source>{} layers</source>
        <translation>
            <numerusform>{} 层</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime {}</source>
        <translation>ONNX Runtime {}</translation>
    </message>
    <message>
        <source>{} does not run {} as planned.</source>
        <translation>{} 未按方案运行 {}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is stored {} times, because its readers need different encodings. That costs {}.</source>
        <translation>“{}”存储了 {} 份，因为读取它的节点需要不同的编码。这会占用 {}。</translation>
    </message>
    <message>
        <source>Tracing the kernels</source>
        <translation>正在跟踪内核</translation>
    </message>
    <message>
        <source>this is not a {} file</source>
        <translation>这不是 {} 文件</translation>
    </message>
    <message>
        <source>it has version {} of the format {}, and this Quantscope reads up to version {}</source>
        <translation>其 {1} 格式版本为 {0}，而此 Quantscope 最高支持版本 {2}</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>文件已损坏或不完整</translation>
    </message>
    <message>
        <source>the file is cut short: it has {} bytes, and {} are needed from offset {}</source>
        <translation>文件不完整：共 {0} 字节，但需要从偏移 {2} 处读取 {1} 字节</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>it has {}, and a text file may have {} at most</source>
        <translation>其大小为 {}，而文本文件最大为 {}</translation>
    </message>
    <message>
        <source>Cannot write {}: it is a folder or a device, not a file</source>
        <translation>无法写入 {}：它是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>Cannot write {}: its folder does not exist</source>
        <translation>无法写入 {}：所在文件夹不存在</translation>
    </message>
    <message>
        <source>Cannot write {}: it is one of the input files. Choose another name</source>
        <translation>无法写入 {}：它是输入文件之一。请换一个名称</translation>
    </message>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>Cannot write {}</source>
        <translation>无法写入 {}</translation>
    </message>
    <message>
        <source>line {}, column {}</source>
        <translation>第 {} 行，第 {} 列</translation>
    </message>
    <message>
        <source>the JSON is nested more than {} levels deep</source>
        <translation>JSON 嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; appears twice in one object ({})</source>
        <translation>键“{}”在同一对象中出现了两次（{}）</translation>
    </message>
    <message>
        <source>not valid JSON: {}</source>
        <translation>不是有效的 JSON：{}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>expected an object, found {}</source>
        <translation>应为对象，实为 {}</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; is missing</source>
        <translation>缺少键“{}”</translation>
    </message>
    <message>
        <source>expected a list, found {}</source>
        <translation>应为列表，实为 {}</translation>
    </message>
    <message>
        <source>unknown key &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>未知的键“{}”。是否想用“{}”？</translation>
    </message>
    <message>
        <source>this is version {} of {}, and this Quantscope reads versions up to {}</source>
        <translation>这是 {1} 的版本 {0}，而此 Quantscope 最高支持版本 {2}</translation>
    </message>
    <message>
        <source>expected a string, found {}</source>
        <translation>应为字符串，实为 {}</translation>
    </message>
    <message>
        <source>expected a number, found {}</source>
        <translation>应为数字，实为 {}</translation>
    </message>
    <message>
        <source>expected a whole number, found {}</source>
        <translation>应为整数，实为 {}</translation>
    </message>
    <message>
        <source>expected true or false, found {}</source>
        <translation>应为 true 或 false，实为 {}</translation>
    </message>
    <message>
        <source>expected a lowest and a highest value</source>
        <translation>应为一个最小值和一个最大值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not one of {}</source>
        <translation>“{}”不是 {} 之一</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} 及另外 {} 个</translation>
    </message>
    <message>
        <source>{:.2f} GB</source>
        <translation>{:.2f} GB</translation>
    </message>
    <message>
        <source>{:.1f} MB</source>
        <translation>{:.1f} MB</translation>
    </message>
    <message>
        <source>{:.1f} kB</source>
        <translation>{:.1f} kB</translation>
    </message>
    <message>
        <source>{} bytes</source>
        <translation>{} 字节</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of numbers such as 1,2.5,-3</source>
        <translation>“{}”不是形如 1,2.5,-3 的数字列表</translation>
    </message>
    <message>
        <source>QUANTSCOPE_CACHE_MB is &apos;{}&apos;, which is not a whole number of megabytes</source>
        <translation>QUANTSCOPE_CACHE_MB 为“{}”，不是整数兆字节数</translation>
    </message>
    <message>
        <source>It takes {}, and QUANTSCOPE_CACHE_MB allows {}</source>
        <translation>它需要 {}，而 QUANTSCOPE_CACHE_MB 只允许 {}</translation>
    </message>
    <message>
        <source>A result was not cached, so the next run will repeat the work. {}. QUANTSCOPE_CACHE names another folder, and --no-cache uses none.</source>
        <translation>有结果未能缓存，下次运行将重新计算。{}。可用 QUANTSCOPE_CACHE 指定其他文件夹，或用 --no-cache 禁用缓存。</translation>
    </message>
    <message>
        <source>it holds NaN or infinity</source>
        <translation>含有 NaN 或无穷大</translation>
    </message>
    <message>
        <source>The bias &apos;{}&apos; does not fit int32. Mark its node float32</source>
        <translation>偏置“{}”超出 int32 的范围。请将其节点标记为 float32</translation>
    </message>
    <message>
        <source>The weight &apos;{}&apos;</source>
        <translation>权重“{}”</translation>
    </message>
    <message>
        <source>The float model gives NaN or infinity in &apos;{}&apos; on {}. Ranges cover the finite values only.</source>
        <translation>浮点模型处理 {1} 时，“{0}”中出现 NaN 或无穷大。范围只涵盖有限值。</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>正在校准</translation>
    </message>
    <message>
        <source>these are the statistics of another model, or the model has changed since</source>
        <translation>这是另一个模型的统计数据，或模型此后已更改</translation>
    </message>
    <message numerus="yes">
        <source>{} shards</source>
        <translation>
            <numerusform>{} 个分片</numerusform>
        </translation>
    </message>
    <message>
        <source>it splits the samples into {}, but {} splits the same samples into {}</source>
        <translation>它将样本分为 {}，而 {} 将同一批样本分为 {}</translation>
    </message>
    <message>
        <source>it holds the shard {} of the same samples as {}, which would count twice</source>
        <translation>它与 {1} 含有同一批样本的分片 {0}，会被重复计入</translation>
    </message>
    <message>
        <source>The statistics lack shards: {}{}</source>
        <translation>统计数据缺少分片：{}{}</translation>
    </message>
    <message>
        <source>The statistics merge different sets of samples. A sample that is in several of them counts several times.</source>
        <translation>统计数据合并了多组不同的样本。同时属于多组的样本会被多次计入。</translation>
    </message>
    <message>
        <source>Checking the shards</source>
        <translation>正在检查分片</translation>
    </message>
    <message>
        <source>Samples have changed since these shards were calibrated: {}.</source>
        <translation>这些分片校准之后，样本已更改：{}。</translation>
    </message>
    <message>
        <source>it has nothing on the tensor &apos;{}&apos;. Calibrate again</source>
        <translation>其中没有张量“{}”的数据。请重新校准</translation>
    </message>
    <message>
        <source>Reading statistics</source>
        <translation>正在读取统计数据</translation>
    </message>
    <message>
        <source>Quantscope cannot write the operator {} for the node &apos;{}&apos;</source>
        <translation>Quantscope 无法为节点“{1}”写出算子 {0}</translation>
    </message>
    <message>
        <source>The node &apos;{}&apos; cannot be written as an integer operator, because an input stays float</source>
        <translation>节点“{}”有输入保留浮点，无法写成整数算子</translation>
    </message>
    <message>
        <source>{} was not written</source>
        <translation>未写入 {}</translation>
    </message>
    <message>
        <source>
  {}, such as {}: {}</source>
        <translation>
  {}，例如 {}：{}</translation>
    </message>
    <message>
        <source>No node of {} would be quantized.{}</source>
        <translation>{} 中没有任何节点会被量化。{}</translation>
    </message>
    <message>
        <source>4-bit weights and blocks need opset {}, but {}</source>
        <translation>4 位权重和分块需要 opset {}，但{}</translation>
    </message>
    <message>
        <source>There are too few calibration samples, so other data will go beyond their ranges. A few dozen are enough.</source>
        <translation>校准样本太少，其他数据会超出其范围。几十个样本即可。</translation>
    </message>
    <message>
        <source>It was calibrated on {}.</source>
        <translation>校准使用了 {}。</translation>
    </message>
    <message>
        <source>Calibrate on all samples</source>
        <translation>用全部样本校准</translation>
    </message>
    <message>
        <source>The calibration samples are nearly blank, so they say little about the ranges.</source>
        <translation>校准样本几乎是空白的，难以反映范围。</translation>
    </message>
    <message>
        <source>{:.1f}% of the values in &apos;{}&apos; are the same.</source>
        <translation>“{1}”中有 {0:.1f}% 的值相同。</translation>
    </message>
    <message>
        <source>Use pixels from 0 to 1</source>
        <translation>使用 0 到 1 的像素值</translation>
    </message>
    <message>
        <source>Use ImageNet&apos;s mean and deviation</source>
        <translation>使用 ImageNet 的均值和标准差</translation>
    </message>
    <message>
        <source>Use raw pixels from 0 to 255</source>
        <translation>使用 0 到 255 的原始像素值</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Behind {}, values spread {:.2g} times as far as they did in training.</source>
        <translation>在 {} 之后，数值的离散程度是训练时的 {:.2g} 倍。</translation>
    </message>
    <message>
        <source>The results of {} spread by {:.3g}, where about 1 is usual.</source>
        <translation>{} 的结果的离散程度为 {:.3g}，而通常约为 1。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; runs from {:.3g} to {:.3g}. {}</source>
        <translation>“{}”的取值为 {:.3g} 到 {:.3g}。{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; runs from {:.3g} to {:.3g} in calibration, and from {:.3g} to {:.3g} in evaluation.</source>
        <translation>“{}”在校准时的取值为 {:.3g} 到 {:.3g}，在评估时为 {:.3g} 到 {:.3g}。</translation>
    </message>
    <message>
        <source>The labels or the pre-processing look wrong. Classes are numbered from 0, and class folders count in alphabetical order.</source>
        <translation>标签或预处理似乎有误。类别从 0 开始编号，类别文件夹按字母顺序编号。</translation>
    </message>
    <message>
        <source>The float model gets only {:.1f}% right.</source>
        <translation>浮点模型的准确率只有 {:.1f}%。</translation>
    </message>
    <message>
        <source>Multiply them by 255</source>
        <translation>将它们乘以 255</translation>
    </message>
    <message>
        <source>Mark {} {}</source>
        <translation>将 {} 标记为 {}</translation>
    </message>
    <message>
        <source>Keeping them out of 8 bits gained {:.1f} dB on calibration samples.</source>
        <translation>不将它们量化为 8 位，在校准样本上提升了 {:.1f} dB。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.3g} and &apos;{}&apos; only {:.3g}. With one 8-bit scale, they keep {} and {}.</source>
        <translation>“{}”可达 {:.3g}，而“{}”只有 {:.3g}。共用一个 8 位缩放因子时，两者分别只剩 {} 和 {}。</translation>
    </message>
    <message>
        <source>The mask reaches {:.3g}, which makes an 8-bit step {:.3g}.</source>
        <translation>掩码可达 {:.3g}，使 8 位步长达到 {:.3g}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.3g}, which makes an 8-bit step {:.3g}, while half of its values are below {:.3g}.</source>
        <translation>“{}”可达 {:.3g}，使 8 位步长达到 {:.3g}，而其一半的值低于 {:.3g}。</translation>
    </message>
    <message>
        <source>Across {} pixels, 8 bits move in steps of {:.2g} pixels, and float16 in steps of {:.2g}.</source>
        <translation>在 {} 个像素的跨度上，8 位的步长为 {:.2g} 像素，float16 的步长为 {:.2g} 像素。</translation>
    </message>
    <message>
        <source>{} reads &apos;{}&apos;, which gets as small as {:.2g}, while an 8-bit step would be {:.2g}.</source>
        <translation>{} 读取“{}”，其值可小至 {:.2g}，而 8 位步长为 {:.2g}。</translation>
    </message>
    <message>
        <source>An attention mask passes through {}. In 8 bits, all scores beside it round to one value.</source>
        <translation>有注意力掩码经过 {}。在 8 位下，掩码以外的所有得分都会舍入为同一个值。</translation>
    </message>
    <message>
        <source>{} is inside a normalization that is written out. In 8 bits, its small squares round to zero.</source>
        <translation>{} 位于以基本算子展开的归一化之中。在 8 位下，较小的平方值会舍入为零。</translation>
    </message>
    <message>
        <source>{} samples at computed coordinates. They do not fit 8 bits, and float16 is unsafe too.</source>
        <translation>{} 在计算所得的坐标处采样。8 位不足以表示这些坐标，float16 也不安全。</translation>
    </message>
    <message>
        <source>{} takes a logarithm of, or divides by, values near zero. Rounding those changes the result without bound.</source>
        <translation>{} 对接近零的值取对数或以其为除数。舍入这些值会使结果产生无界的偏差。</translation>
    </message>
    <message>
        <source>{} joins very different ranges, such as boxes and scores. With one scale, the small ones round to zero.</source>
        <translation>{} 合并了差异很大的范围，例如检测框和得分。共用一个缩放因子时，较小的值会舍入为零。</translation>
    </message>
    <message numerus="yes">
        <source>{} other tensors</source>
        <translation>
            <numerusform>另外 {} 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>Its range is {:.3g} to {:.3g}, but the evaluation samples reach {:.3g} to {:.3g}. {:.3g}% are cut off, which leaves {}.</source>
        <translation>其范围为 {:.3g} 到 {:.3g}，但评估样本达到 {:.3g} 到 {:.3g}。有 {:.3g}% 被截断，只剩 {}。</translation>
    </message>
    <message>
        <source>Its range is {:.3g} to {:.3g}, but the calibration samples reach {:.3g} to {:.3g}, which leaves {:.1f} dB.</source>
        <translation>其范围为 {:.3g} 到 {:.3g}，但校准样本达到 {:.3g} 到 {:.3g}，只剩 {:.1f} dB。</translation>
    </message>
    <message numerus="yes">
        <source>{} ranges</source>
        <translation>
            <numerusform>{} 个范围</numerusform>
        </translation>
    </message>
    <message>
        <source>Widen {} to all that was seen</source>
        <translation>将 {}扩大到涵盖所有观测值</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, {} of {} channels fill int32, such as one with {:.3g}.</source>
        <translation>在“{0}”的 {2} 个通道中，有 {1} 个占满 int32，例如其中一个的值为 {3:.3g}。</translation>
    </message>
    <message>
        <source>The bias of {} would overflow int32, so the weights were given a coarser scale.</source>
        <translation>{} 的偏置会溢出 int32，因此权重改用了更粗的缩放因子。</translation>
    </message>
    <message>
        <source>The bias of {} would overflow int32, so the weights of those channels, which are tiny, were given a coarser scale.</source>
        <translation>{} 的偏置会溢出 int32，因此这些通道的权重（数值极小）改用了更粗的缩放因子。</translation>
    </message>
    <message>
        <source>Quantize the weights alone</source>
        <translation>仅量化权重</translation>
    </message>
    <message>
        <source>The model takes {:.2f}× the float model&apos;s time.</source>
        <translation>模型耗时为浮点模型的 {:.2f}×。</translation>
    </message>
    <message numerus="yes">
        <source>{} conversions</source>
        <translation>
            <numerusform>{} 次转换</numerusform>
        </translation>
    </message>
    <message>
        <source>The quantized model is slower than the float one here.</source>
        <translation>在本机上，量化模型比浮点模型慢。</translation>
    </message>
    <message>
        <source>The place could not be found: {}</source>
        <translation>未能找到具体位置：{}</translation>
    </message>
    <message>
        <source>A float node is only left out of this file. Qualcomm&apos;s tools then choose its width, and quantize it if they get an input list. The format qnn states float marks outright.</source>
        <translation>浮点节点只是不写入此文件。Qualcomm 的工具会自行选择其位宽，并在获得输入列表时将其量化。qnn 格式则会明确写出浮点标记。</translation>
    </message>
    <message>
        <source>The format rounds a tensor for all of its readers, while the plan leaves {} exact for the float ones.</source>
        <translation>该格式对张量的所有读取节点一律舍入，而方案为浮点节点保留了 {} 的精确值。</translation>
    </message>
    <message>
        <source>An integer entry of this format needs a scale, so the file cannot give the width of {}.</source>
        <translation>该格式的整数条目需要缩放因子，因此文件无法给出 {} 的位宽。</translation>
    </message>
    <message>
        <source>A file of precisions only is for Qualcomm&apos;s tools. aimet-onnx refuses its float32 entries.</source>
        <translation>仅含精度的文件适用于 Qualcomm 的工具。aimet-onnx 不接受其中的 float32 条目。</translation>
    </message>
    <message>
        <source>In this version is_sym is a bool, and any string counts as true.</source>
        <translation>在此版本中 is_sym 是布尔值，任何字符串都视为 true。</translation>
    </message>
    <message>
        <source>expected one offset for each scale</source>
        <translation>每个缩放因子应对应一个偏移量</translation>
    </message>
    <message>
        <source>The section is required, even if it is empty.</source>
        <translation>此节是必需的，即使为空。</translation>
    </message>
    <message>
        <source>Quantscope takes integers of 4 bits or more, not {}</source>
        <translation>Quantscope 只支持 4 位及以上的整数，不支持 {} 位</translation>
    </message>
    <message>
        <source>it has no scale</source>
        <translation>没有缩放因子</translation>
    </message>
    <message>
        <source>Its zero point is negative, as an offset would be. This version has ONNX&apos;s sign.</source>
        <translation>其零点为负，像是偏移量。此版本采用 ONNX 的符号约定。</translation>
    </message>
    <message>
        <source>Several scales need an axis.</source>
        <translation>有多个缩放因子时需要指定轴。</translation>
    </message>
    <message>
        <source>AIMET 1.0.0</source>
        <translation>AIMET 1.0.0</translation>
    </message>
    <message>
        <source>AIMET 2.0.0</source>
        <translation>AIMET 2.0.0</translation>
    </message>
    <message>
        <source>Its numbers cannot be used: {}.</source>
        <translation>其数值无法使用：{}。</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>The model spells this {} &apos;{}&apos;.</source>
        <translation>此{}在模型中写作“{}”。</translation>
    </message>
    <message>
        <source>This is a node&apos;s name, and keys are tensor names. Its result is not a float, so it needs no entry.</source>
        <translation>这是节点名，而键应为张量名。该节点的结果不是浮点数，因此不需要条目。</translation>
    </message>
    <message>
        <source>&apos; and &apos;</source>
        <translation>”和“</translation>
    </message>
    <message>
        <source>This is a node&apos;s name, and keys are tensor names. The right key is &apos;{}&apos;.</source>
        <translation>这是节点名，而键应为张量名。正确的键是“{}”。</translation>
    </message>
    <message>
        <source>It is an initializer, so it belongs in param_encodings.</source>
        <translation>它是初始化器，应放在 param_encodings 中。</translation>
    </message>
    <message>
        <source>It is no initializer, so it belongs in activation_encodings.</source>
        <translation>它不是初始化器，应放在 activation_encodings 中。</translation>
    </message>
    <message>
        <source>Only a constant can have a scale per channel.</source>
        <translation>只有常量才能使用逐通道缩放因子。</translation>
    </message>
    <message>
        <source>It has no axis {}: its shape is {}.</source>
        <translation>它没有轴 {}：其形状为 {}。</translation>
    </message>
    <message numerus="yes">
        <source>{} encodings</source>
        <translation>
            <numerusform>{} 个编码</numerusform>
        </translation>
    </message>
    <message>
        <source>, or one</source>
        <translation>或 1 个</translation>
    </message>
    <message>
        <source>It has {}, but the tensor of {} needs {}{}.</source>
        <translation>它有 {}，但形状为 {} 的张量需要 {} 个{}。</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>This is a tensor&apos;s name, and the list holds node names. The right one is &apos;{}&apos;.</source>
        <translation>这是张量名，而列表应包含节点名。正确的名称是“{}”。</translation>
    </message>
    <message>
        <source>That node has no name in the model&apos;s file, so the other tool cannot find it.</source>
        <translation>该节点在模型文件中没有名称，对方工具无法找到它。</translation>
    </message>
    <message>
        <source>it follows no dialect that Quantscope knows. Its keys are: {}. Expected Qualcomm&apos;s or AIMET&apos;s encodings, ONNX Runtime&apos;s overrides, or a list for Quark, Neural Compressor or NNCF</source>
        <translation>不符合 Quantscope 已知的任何方言。其键为：{}。应为 Qualcomm 或 AIMET 的编码、ONNX Runtime 的覆盖，或用于 Quark、Neural Compressor、NNCF 的列表</translation>
    </message>
    <message>
        <source>No tool reads this section. Nearest: {}.</source>
        <translation>没有工具会读取此节。最接近的：{}。</translation>
    </message>
    <message>
        <source>No operator type is spelled like this.</source>
        <translation>没有这样拼写的算子类型。</translation>
    </message>
    <message>
        <source>Another entry says something else about &apos;{}&apos;.</source>
        <translation>另一个条目对“{}”的设置与此不同。</translation>
    </message>
    <message>
        <source>it holds no entries</source>
        <translation>不含任何条目</translation>
    </message>
    <message>
        <source>And {} more of the kind {}.</source>
        <translation>另有 {} 个 {} 类问题。</translation>
    </message>
    <message numerus="yes">
        <source>{} entries</source>
        <translation>
            <numerusform>{} 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} float tensors</source>
        <translation>
            <numerusform>{} 个浮点张量</numerusform>
        </translation>
    </message>
    <message>
        <source> There is none for {}: {}.</source>
        <translation>有 {}没有条目：{}。</translation>
    </message>
    <message>
        <source>{} of {} will apply.{}</source>
        <translation>{1}中有 {0} 个会生效。{2}</translation>
    </message>
    <message>
        <source>ONNX has integers of 4, 8, 16 and 32 bits, not {}</source>
        <translation>ONNX 的整数为 4、8、16 或 32 位，没有 {} 位</translation>
    </message>
    <message>
        <source>a float has 16 or 32 bits, not {}</source>
        <translation>浮点数为 16 或 32 位，没有 {} 位</translation>
    </message>
    <message>
        <source>The offset is {0}, but it is the negative of a zero point: -{0}.</source>
        <translation>偏移量为 {0}，但它应是零点的相反数：-{0}。</translation>
    </message>
    <message>
        <source>It is symmetric, which needs the offset {}. Its numbers are those of an asymmetric entry.</source>
        <translation>它是对称的，偏移量应为 {}。但其数值属于非对称条目。</translation>
    </message>
    <message>
        <source>Its offset does not fit {} bits.</source>
        <translation>其偏移量超出 {} 位的范围。</translation>
    </message>
    <message>
        <source>The key &apos;{}&apos; means nothing here. Nearest: {}.</source>
        <translation>键“{}”在此处没有意义。最接近的：{}。</translation>
    </message>
    <message>
        <source>A bias is int32 with its input&apos;s scale times its weight&apos;s, so these entries are not used</source>
        <translation>偏置为 int32，其缩放因子是输入与权重的缩放因子之积，因此不使用这些条目</translation>
    </message>
    <message>
        <source>A BatchNorm is folded into these weights, so they keep their type and get new scales</source>
        <translation>这些权重中折叠了 BatchNorm，因此保留其类型，但使用新的缩放因子</translation>
    </message>
    <message>
        <source>Where readers convert these, the range is the tensor&apos;s own</source>
        <translation>读取节点转换这些张量时，使用张量自身的范围</translation>
    </message>
    <message>
        <source> &apos;check --fix&apos; repairs it.</source>
        <translation>可用“check --fix”修复。</translation>
    </message>
    <message>
        <source>it cannot be imported as it is.{}
  {}</source>
        <translation>无法按原样导入。{}
  {}</translation>
    </message>
    <message>
        <source>Repaired {} that the other tool would ignore or misread. {}</source>
        <translation>已修复会被对方工具忽略或误读的 {}。{}</translation>
    </message>
    <message>
        <source>Intel Neural Compressor 2</source>
        <translation>Intel Neural Compressor 2</translation>
    </message>
    <message>
        <source>NNCF</source>
        <translation>NNCF</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a type such as QInt8, QUInt16 or QInt4</source>
        <translation>“{}”不是 QInt8、QUInt16 或 QInt4 之类的类型</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an integer type. To keep a node in float, list it in nodes_to_exclude</source>
        <translation>“{}”不是整数类型。要让节点保留浮点，请将其列入 nodes_to_exclude</translation>
    </message>
    <message>
        <source>Some nodes have no name of their own</source>
        <translation>部分节点没有自己的名称</translation>
    </message>
    <message>
        <source>The quantizer needs opset 13 and no local functions</source>
        <translation>该量化器要求 opset 13 且不含局部函数</translation>
    </message>
    <message>
        <source>The format has neither float16 nor dynamic kernels, so it leaves these in float32</source>
        <translation>该格式既不支持 float16 也不支持动态内核，因此以下节点保留 float32</translation>
    </message>
    <message>
        <source>The quantizer gives the results of these their input&apos;s scale</source>
        <translation>该量化器会让以下节点的结果沿用其输入的缩放因子</translation>
    </message>
    <message>
        <source>The quantizer writes no guards, so between a DQ and a Q the runtime fuses these excluded nodes again</source>
        <translation>该量化器不写入防融合节点，因此位于 DQ 和 Q 之间时，以下已排除的节点会被运行时重新融合</translation>
    </message>
    <message>
        <source>it differs from the first entry</source>
        <translation>与第一个条目不同</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>These ranges come from RANDOM data. Use real samples before you ship.</source>
        <translation>这些范围来自【随机】数据。发布前请使用真实样本。</translation>
    </message>
    <message>
        <source>The form and external data have no effect here: the other tool writes the model.</source>
        <translation>形式和外部数据选项在此不起作用：模型由对方工具写出。</translation>
    </message>
    <message>
        <source>A file of precisions only lacks the ranges and scales of the recipe&apos;s overrides.</source>
        <translation>仅含精度的文件不包含配方中各覆盖的范围和缩放因子。</translation>
    </message>
    <message>
        <source>The other tool calibrates a file of precisions only, so {} calibration has no effect.</source>
        <translation>仅含精度的文件由对方工具校准，因此 {} 校准不起作用。</translation>
    </message>
    <message>
        <source>A file of precisions only has no ranges, so it lacks the recipe&apos;s {}.</source>
        <translation>仅含精度的文件没有范围，因此不包含配方中的 {}。</translation>
    </message>
    <message numerus="yes">
        <source>{} activations</source>
        <translation>
            <numerusform>{} 个激活</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} parameters</source>
        <translation>
            <numerusform>{} 个参数</numerusform>
        </translation>
    </message>
    <message>
        <source> and </source>
        <translation>和 </translation>
    </message>
    <message>
        <source>with full encodings</source>
        <translation>含完整编码</translation>
    </message>
    <message>
        <source>precisions only</source>
        <translation>仅精度</translation>
    </message>
    <message>
        <source>There is no format named &apos;{}&apos;. Use {}</source>
        <translation>没有名为“{}”的格式。请使用 {}</translation>
    </message>
    <message>
        <source>Override files describe static quantization, not {} mode</source>
        <translation>覆盖文件描述的是静态量化，不适用于 {} 模式</translation>
    </message>
    <message>
        <source>The format {} holds nothing but ranges, so it needs samples to calibrate on</source>
        <translation>{} 格式只包含范围，因此需要校准样本</translation>
    </message>
    <message>
        <source>it has no Q/DQ on any tensor of the float model</source>
        <translation>浮点模型的张量在其中都没有 Q/DQ</translation>
    </message>
    <message>
        <source>the node &apos;{}&apos; dequantizes what no Q with a constant scale made. Only Q/DQ models give their encodings</source>
        <translation>节点“{}”反量化的数据并非来自缩放因子为常量的 Q。只能从 Q/DQ 模型获取编码</translation>
    </message>
    <message>
        <source>The file has no range for {}, so the converter has to calibrate that.</source>
        <translation>文件中没有 {} 的范围，需由转换器校准。</translation>
    </message>
    <message>
        <source>It needs both &apos;{}&apos; and &apos;{}&apos;, or neither.</source>
        <translation>“{}”和“{}”必须同时给出，或都不给出。</translation>
    </message>
    <message>
        <source>Its range is {:.6g} to {:.6g}, but its scale and offset give {:.6g} to {:.6g}. By Qualcomm&apos;s manual the range wins.</source>
        <translation>其范围为 {:.6g} 到 {:.6g}，但由缩放因子和偏移量得出的是 {:.6g} 到 {:.6g}。按 Qualcomm 的手册，以范围为准。</translation>
    </message>
    <message>
        <source>these encodings are keyed by PyTorch&apos;s modules. Use the file for the ONNX model, whose name lacks &apos;_torch&apos;</source>
        <translation>这些编码以 PyTorch 模块为键。请使用对应 ONNX 模型的文件，其名称不含“_torch”</translation>
    </message>
    <message>
        <source>Its encoding has to stand in a list.</source>
        <translation>其编码必须放在列表中。</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>列表为空</translation>
    </message>
    <message>
        <source>expected int or float</source>
        <translation>应为 int 或 float</translation>
    </message>
    <message>
        <source>Its channels differ in bitwidth.</source>
        <translation>其各通道的 bitwidth 不同。</translation>
    </message>
    <message>
        <source>Qualcomm SNPE, QNN and QAIRT (0.6.1)</source>
        <translation>Qualcomm SNPE、QNN 和 QAIRT（0.6.1）</translation>
    </message>
    <message>
        <source>The format cannot name an axis, so it lacks the scales of {}.</source>
        <translation>该格式无法指定轴，因此不包含 {} 的缩放因子。</translation>
    </message>
    <message>
        <source>The format has no sign: a symmetric entry is read as signed and any other as unsigned. {} keep their values, but not their type.</source>
        <translation>该格式不记录符号：对称条目视为有符号，其余视为无符号。{} 的数值不变，但类型会改变。</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s tools take a scale per channel only if it is symmetric, which {} is not.</source>
        <translation>Qualcomm 的工具仅在对称时才接受逐通道缩放因子，而 {} 不对称。</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s input lists cannot hold a path with spaces, such as {}</source>
        <translation>Qualcomm 的输入列表不能包含带空格的路径，例如 {}</translation>
    </message>
    <message>
        <source>Writing samples</source>
        <translation>正在写入样本</translation>
    </message>
    <message>
        <source>The format cannot limit int8 weights, so Quark&apos;s can saturate on x86 CPUs without VNNI. uint8 weights cannot.</source>
        <translation>该格式无法限制 int8 权重，因此 Quark 的权重在不支持 VNNI 的 x86 CPU 上可能饱和。uint8 权重不会饱和。</translation>
    </message>
    <message>
        <source>expected a config and a list of names</source>
        <translation>应为一个配置和一个名称列表</translation>
    </message>
    <message>
        <source>Quark drops a subgraph that comes from JSON. List its nodes instead</source>
        <translation>Quark 会丢弃来自 JSON 的子图。请改为列出其节点</translation>
    </message>
    <message>
        <source>AMD Quark</source>
        <translation>AMD Quark</translation>
    </message>
    <message>
        <source>The format cannot name the tensors inside If, Loop and Scan, so the file lacks them.</source>
        <translation>该格式无法指定 If、Loop 和 Scan 内部的张量，因此文件中不包含它们。</translation>
    </message>
    <message>
        <source>Repairs changed some weights</source>
        <translation>修复改变了部分权重</translation>
    </message>
    <message>
        <source>Tidying changed some weights, or made initializers of them</source>
        <translation>整理改变了部分权重，或将其变为初始化器</translation>
    </message>
    <message>
        <source>The format has no blocks, so it gives only the type of {}.</source>
        <translation>该格式不支持分块，因此只给出 {} 的类型。</translation>
    </message>
    <message>
        <source>trtexec cannot name the layer {}, so its mark is lost.</source>
        <translation>trtexec 无法指定层 {}，因此其标记会丢失。</translation>
    </message>
    <message>
        <source>The cache cannot hold a name with a line break, so it lacks {}.</source>
        <translation>缓存不能包含带换行符的名称，因此缺少 {}。</translation>
    </message>
    <message>
        <source>The cache holds one symmetric range for each activation, so it lacks the zero points that the plan for {} has.</source>
        <translation>缓存中每个激活只有一个对称范围，因此不包含面向 {} 的方案中的零点。</translation>
    </message>
    <message>
        <source>line {}, column {}: expected a tensor&apos;s name, a colon and eight hex digits</source>
        <translation>第 {} 行，第 {} 列：应为张量名、冒号和八位十六进制数字</translation>
    </message>
    <message>
        <source>TensorRT calibration cache</source>
        <translation>TensorRT 校准缓存</translation>
    </message>
    <message>
        <source>{}, so these entries fit {}, not the original model. Give that file to the other tool.</source>
        <translation>{}，因此这些条目适用于 {}，而非原始模型。请将该文件交给对方工具。</translation>
    </message>
    <message>
        <source>That model holds tied weights once for each name, since the other tool takes encodings for stored tensors only.</source>
        <translation>该模型中的共享权重按每个名称各存一份，因为对方工具只接受已存储张量的编码。</translation>
    </message>
    <message>
        <source>{} calls a local function, whose nodes the other tool may name differently.</source>
        <translation>{} 调用了局部函数，对方工具对其中节点的命名可能不同。</translation>
    </message>
    <message>
        <source>The format has no {} for single nodes, so it leaves these in float32: {}.</source>
        <translation>该格式不能为单个节点指定 {}，因此以下节点保留 float32：{}。</translation>
    </message>
    <message numerus="yes">
        <source>{} overrides</source>
        <translation>
            <numerusform>{} 项覆盖</numerusform>
        </translation>
    </message>
    <message>
        <source>The format names nodes, so it lacks the recipe&apos;s {}.</source>
        <translation>该格式按节点指定，因此不包含配方中的 {}。</translation>
    </message>
    <message>
        <source>The format does not hold the recipe&apos;s types and scales. Set those in the other tool.</source>
        <translation>该格式不包含配方的类型和缩放因子。请在对方工具中设置。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an ONNX type name such as uint8 or int16</source>
        <translation>“{}”不是 uint8 或 int16 之类的 ONNX 类型名</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>the graph has a cycle through the node &apos;{}&apos;</source>
        <translation>计算图中有经过节点“{}”的环</translation>
    </message>
    <message>
        <source>the shape {} is impossible</source>
        <translation>形状 {} 无效</translation>
    </message>
    <message>
        <source>{} {} needs {} bytes, but there are {}</source>
        <translation>{} {} 需要 {} 字节，实际为 {} 字节</translation>
    </message>
    <message>
        <source>values of type {} cannot be made</source>
        <translation>无法生成 {} 类型的值</translation>
    </message>
    <message>
        <source>values of type {} cannot be read</source>
        <translation>无法读取 {} 类型的值</translation>
    </message>
    <message>
        <source>A graph with a cycle cannot be laid out</source>
        <translation>无法对有环的计算图进行布局</translation>
    </message>
    <message>
        <source>the file is larger than 2 GB, which no ONNX file can be</source>
        <translation>文件大于 2 GB，不可能是 ONNX 文件</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model itself. Run &apos;git lfs pull&apos; to fetch it</source>
        <translation>这是 Git LFS 指针，而非模型本身。请运行“git lfs pull”获取</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or the file is cut short</source>
        <translation>这不是 ONNX 模型，或文件不完整</translation>
    </message>
    <message>
        <source>this is not an ONNX tensor, or the file is cut short</source>
        <translation>这不是 ONNX 张量，或文件不完整</translation>
    </message>
    <message>
        <source>the model takes {}, which does not fit into one message</source>
        <translation>模型大小为 {}，无法放入单条消息</translation>
    </message>
    <message>
        <source>the model cannot be converted from opset {} to {}: {}</source>
        <translation>无法将模型从 opset {} 转换到 {}：{}</translation>
    </message>
    <message>
        <source>the model&apos;s header cannot be read back</source>
        <translation>无法读回模型的头部信息</translation>
    </message>
    <message>
        <source>ONNX&apos;s checker refuses the model: {}</source>
        <translation>模型未通过 ONNX 检查器：{}</translation>
    </message>
    <message>
        <source>the function &apos;{}&apos; is defined twice</source>
        <translation>函数“{}”重复定义</translation>
    </message>
    <message>
        <source>with its functions inlined, it would have over {} nodes</source>
        <translation>内联函数后，节点数将超过 {}</translation>
    </message>
    <message>
        <source>the function &apos;{}&apos; calls itself</source>
        <translation>函数“{}”调用了自身</translation>
    </message>
    <message>
        <source>its functions are nested more than {} levels deep</source>
        <translation>其函数嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>its graphs are nested more than {} levels deep</source>
        <translation>其子图嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>the tensor &apos;{}&apos; is defined twice</source>
        <translation>张量“{}”重复定义</translation>
    </message>
    <message>
        <source>the tensor &apos;{}&apos; is used, but nothing defines it</source>
        <translation>张量“{}”被使用，但没有定义</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid offset or length of external data</source>
        <translation>“{}”不是有效的外部数据偏移或长度</translation>
    </message>
    <message>
        <source>external data cannot be used here</source>
        <translation>此处不能使用外部数据</translation>
    </message>
    <message>
        <source>its external data &apos;{}&apos; lies outside the model&apos;s folder</source>
        <translation>其外部数据“{}”位于模型所在文件夹之外</translation>
    </message>
    <message>
        <source>external data {}</source>
        <translation>外部数据 {}</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the data itself. Run &apos;git lfs pull&apos; to fetch it</source>
        <translation>这是 Git LFS 指针，而非数据本身。请运行“git lfs pull”获取</translation>
    </message>
    <message>
        <source>tensor &apos;{}&apos;</source>
        <translation>张量“{}”</translation>
    </message>
    <message>
        <source>a tensor of type {} cannot have external data</source>
        <translation>{} 类型的张量不能使用外部数据</translation>
    </message>
    <message>
        <source>a tensor of type {} cannot be written</source>
        <translation>无法写出 {} 类型的张量</translation>
    </message>
    <message>
        <source>a part of the model cannot be written back</source>
        <translation>模型的某一部分无法写回</translation>
    </message>
    <message>
        <source>The output range of {} does its clamping.</source>
        <translation>其限幅由 {} 的输出范围完成。</translation>
    </message>
    <message>
        <source>It computes in float on rounded values: {}.</source>
        <translation>它以浮点计算舍入后的值：{}。</translation>
    </message>
    <message>
        <source>It runs on integers, as {}.</source>
        <translation>它以整数运行，内核为 {}。</translation>
    </message>
    <message>
        <source>It runs on {} weights, as {}, and needs no calibration.</source>
        <translation>它以 {} 权重运行，内核为 {}，无需校准。</translation>
    </message>
    <message>
        <source>Its weight is stored as {}, but the target has no kernel for that and computes in float.</source>
        <translation>其权重存储为 {}，但目标平台没有相应内核，仍以浮点计算。</translation>
    </message>
    <message>
        <source>Its tensors are rounded to {}, but the target has no kernel for that and computes in float.</source>
        <translation>其张量舍入为 {}，但目标平台没有相应内核，仍以浮点计算。</translation>
    </message>
    <message>
        <source>It shares its weight with an integer node, and reads the one rounded copy.</source>
        <translation>它与整数节点共享权重，读取同一份舍入后的副本。</translation>
    </message>
    <message>
        <source>A copy of its input keeps the runtime from fusing it into an integer kernel.</source>
        <translation>其输入的一份副本可阻止运行时将它融合为整数内核。</translation>
    </message>
    <message>
        <source>dyn{}</source>
        <translation>动态{}</translation>
    </message>
    <message>
        <source>This is the recipe&apos;s default.</source>
        <translation>这是配方的默认设置。</translation>
    </message>
    <message>
        <source>A rule marks it.</source>
        <translation>有规则标记了它。</translation>
    </message>
    <message>
        <source>{} has no integer kernel for it.</source>
        <translation>{} 没有适用于它的整数内核。</translation>
    </message>
    <message>
        <source>It comes after the last layer, where integers would cost accuracy and save no conversion.</source>
        <translation>它位于最后一层之后，使用整数会损失准确度，也省不了转换。</translation>
    </message>
    <message>
        <source>Its tensors are not known to be float32, so it is left as it is.</source>
        <translation>无法确定其张量为 float32，因此保持原样。</translation>
    </message>
    <message>
        <source>It computes shapes, indices or parameters, which must stay exact.</source>
        <translation>它计算形状、索引或参数，这些必须保持精确。</translation>
    </message>
    <message>
        <source>Quantscope cannot give this operator another precision.</source>
        <translation>Quantscope 无法改变此算子的精度。</translation>
    </message>
    <message>
        <source>The overrides of its tensors decide that.</source>
        <translation>这由其张量的覆盖决定。</translation>
    </message>
    <message>
        <source>Its dynamic kernel is slower than float.</source>
        <translation>其动态内核比浮点更慢。</translation>
    </message>
    <message>
        <source>An automatic rule protects it.</source>
        <translation>有自动规则保护它。</translation>
    </message>
    <message>
        <source>Neither a calibration sample nor an override gives it a range.</source>
        <translation>校准样本和覆盖都没有为它提供范围。</translation>
    </message>
    <message>
        <source>Each node in its bodies has a precision of its own.</source>
        <translation>其子图中的每个节点都有各自的精度。</translation>
    </message>
    <message>
        <source>An integer layer needs a constant, unscaled bias with one value per channel.</source>
        <translation>整数层要求偏置为未经缩放的常量，且每个通道一个值。</translation>
    </message>
    <message>
        <source>One of its constants is too large for that precision.</source>
        <translation>它的某个常量过大，该精度无法表示。</translation>
    </message>
    <message>
        <source>The model cannot be quantized.</source>
        <translation>此模型无法量化。</translation>
    </message>
    <message>
        <source>A constant takes the precision of each node that reads it.</source>
        <translation>常量采用各个读取节点的精度。</translation>
    </message>
    <message>
        <source>It does nothing at run time, so it is removed or computed in advance.</source>
        <translation>它在运行时不起作用，因此被移除或预先计算。</translation>
    </message>
    <message>
        <source>It carries an attention mask, beside which all scores would round to zero.</source>
        <translation>它传递注意力掩码，相比之下所有得分都会舍入为零。</translation>
    </message>
    <message>
        <source>It is inside a normalization, whose squares and quotients need float.</source>
        <translation>它位于归一化之中，其中的平方和除法运算需要浮点。</translation>
    </message>
    <message>
        <source>It handles the coordinates of a GridSample, which 8 bits would move by fractions of a pixel.</source>
        <translation>它处理 GridSample 的坐标，8 位会使坐标产生亚像素偏移。</translation>
    </message>
    <message>
        <source>It leads to a logarithm or a divisor near zero, where rounding errors grow without bound.</source>
        <translation>其结果用于取对数或作为接近零的除数，舍入误差会被无限放大。</translation>
    </message>
    <message>
        <source>It holds values of very different ranges, and the small ones would round to zero.</source>
        <translation>它包含范围差异很大的值，较小的值会舍入为零。</translation>
    </message>
    <message>
        <source>It is among the few nodes that were measured to cause most of the error.</source>
        <translation>经测量，它是造成大部分误差的少数节点之一。</translation>
    </message>
    <message>
        <source>Attention masks</source>
        <translation>注意力掩码</translation>
    </message>
    <message>
        <source>Normalizations</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Sampling coordinates</source>
        <translation>采样坐标</translation>
    </message>
    <message>
        <source>Log and Div near zero</source>
        <translation>接近零的 Log 和 Div</translation>
    </message>
    <message>
        <source>Mixed ranges</source>
        <translation>混合范围</translation>
    </message>
    <message>
        <source>It is merged with {}.</source>
        <translation>它已与 {} 合并。</translation>
    </message>
    <message>
        <source>The automatic rule {} protects it.</source>
        <translation>自动规则“{}”保护了它。</translation>
    </message>
    <message>
        <source>{} takes inputs of one type, each with one scale</source>
        <translation>{} 要求各输入类型相同，且各只有一个缩放因子</translation>
    </message>
    <message>
        <source>needs the same encoding on its input and its output</source>
        <translation>要求输入和输出的编码相同</translation>
    </message>
    <message>
        <source>demands a range of its own for its output</source>
        <translation>要求输出使用其特定的范围</translation>
    </message>
    <message>
        <source>Rule {} ({}): {}</source>
        <translation>规则 {}（{}）：{}</translation>
    </message>
    <message>
        <source> in {} mode</source>
        <translation>（{} 模式下）</translation>
    </message>
    <message>
        <source>the target {} has no {}{}</source>
        <translation>目标平台 {} 不支持 {}{}</translation>
    </message>
    <message>
        <source>later rules override it on every node that it matches</source>
        <translation>它匹配的所有节点都被后面的规则取代</translation>
    </message>
    <message>
        <source>The target {} has no {} activations. It has {}</source>
        <translation>目标平台 {} 不支持 {} 激活。支持的有 {}</translation>
    </message>
    <message>
        <source>{} activations have no effect in {} mode.</source>
        <translation>{} 激活在 {} 模式下不起作用。</translation>
    </message>
    <message>
        <source>{} mode</source>
        <translation>{} 模式</translation>
    </message>
    <message>
        <source>The target {} has no {} weights for {}. It has {}</source>
        <translation>目标平台 {0} 在使用 {2}时不支持 {1} 权重。支持的有 {3}</translation>
    </message>
    <message>
        <source>The calibration method</source>
        <translation>校准方法</translation>
    </message>
    <message>
        <source>Dropping the protections</source>
        <translation>取消保护</translation>
    </message>
    <message>
        <source>The full range</source>
        <translation>完整范围</translation>
    </message>
    <message>
        <source>{} has no effect in {} mode.</source>
        <translation>{}在 {} 模式下不起作用。</translation>
    </message>
    <message>
        <source>The file keeps Q/DQ around {}, for which there is no integer operator.</source>
        <translation>有 {}没有对应的整数算子，文件保留了其前后的 Q/DQ。</translation>
    </message>
    <message>
        <source>The target {} has no {} mode</source>
        <translation>目标平台 {} 不支持 {} 模式</translation>
    </message>
    <message>
        <source>The target {} takes Q/DQ only, not integer operators</source>
        <translation>目标平台 {} 只接受 Q/DQ，不接受整数算子</translation>
    </message>
    <message>
        <source>The form qdq has no effect: {} mode writes the integer operators themselves.</source>
        <translation>qdq 形式不起作用：{} 模式会直接写出整数算子。</translation>
    </message>
    <message>
        <source>Weights cannot have both blocks and one scale per tensor</source>
        <translation>权重不能既分块又使用逐张量缩放因子</translation>
    </message>
    <message>
        <source>{} cannot run {}: {}</source>
        <translation>{} 无法运行 {}：{}</translation>
    </message>
    <message>
        <source>{} will compute in float on rounded values: {}.</source>
        <translation>{} 将以浮点计算舍入后的值：{}。</translation>
    </message>
    <message>
        <source> It stays float; dynamic and weight-only mode quantize it too.</source>
        <translation>这部分保留浮点；dynamic 和 weight-only 模式也能量化它。</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks {}, so nothing behind that can be calibrated or measured.{}</source>
        <translation>ONNX Runtime 缺少 {}，因此其后的部分都无法校准或测量。{}</translation>
    </message>
    <message>
        <source>the node &apos;{}&apos; rearranges it. Name &apos;{}&apos; instead</source>
        <translation>节点“{}”会对它重排。请改为指定“{}”</translation>
    </message>
    <message>
        <source>tidying changed its values, so that these numbers do not fit them any more</source>
        <translation>整理改变了它的值，这些数值已不再适用</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>the target {} has no {} {}. It has {}</source>
        <translation>目标平台 {} 不支持 {} {}。支持的有 {}</translation>
    </message>
    <message>
        <source>the target {} takes symmetric encodings only</source>
        <translation>目标平台 {} 只接受对称编码</translation>
    </message>
    <message>
        <source>only a constant can have an axis, blocks or a reduced range</source>
        <translation>只有常量才能指定轴、分块或缩减范围</translation>
    </message>
    <message>
        <source>it has no axis {}: its shape is {}</source>
        <translation>它没有轴 {}：其形状为 {}</translation>
    </message>
    <message>
        <source>a bias, and nothing else, is int32 with the input&apos;s scale times the weight&apos;s</source>
        <translation>偏置（且只有偏置）为 int32，其缩放因子是输入与权重的缩放因子之积</translation>
    </message>
    <message>
        <source>blocks need an axis</source>
        <translation>分块需要指定轴</translation>
    </message>
    <message>
        <source>it has {} numbers, but the tensor needs {}</source>
        <translation>它有 {} 个数值，但张量需要 {} 个</translation>
    </message>
    <message>
        <source>{} cannot hold the zero point {}</source>
        <translation>{} 无法表示零点 {}</translation>
    </message>
    <message>
        <source>The override of &apos;{}&apos; cannot apply: {}</source>
        <translation>无法应用“{}”的覆盖：{}</translation>
    </message>
    <message>
        <source>The override of &apos;{}&apos; has no effect, because that tensor is not quantized.</source>
        <translation>“{}”的覆盖不起作用，因为该张量未量化。</translation>
    </message>
    <message>
        <source>{} overrides have no effect, because their tensors are not quantized: {}.</source>
        <translation>有 {} 项覆盖不起作用，因为其张量未量化：{}。</translation>
    </message>
    <message>
        <source>that is a node, not a tensor. Its result is &apos;{}&apos;</source>
        <translation>这是节点，不是张量。其结果为“{}”</translation>
    </message>
    <message>
        <source>another override reaches &apos;{}&apos; too</source>
        <translation>另一项覆盖也作用于“{}”</translation>
    </message>
    <message>
        <source>The range of &apos;{}&apos; has no effect, because that tensor is not quantized.</source>
        <translation>“{}”的范围不起作用，因为该张量未量化。</translation>
    </message>
    <message>
        <source>a weight or bias takes its range from its values</source>
        <translation>权重或偏置的范围由其数值决定</translation>
    </message>
    <message>
        <source>it shares its range with &apos;{}&apos;, which has one set too</source>
        <translation>它与“{}”共用范围，而后者也设定了范围</translation>
    </message>
    <message>
        <source>an override sets it too</source>
        <translation>已有覆盖设定了该范围</translation>
    </message>
    <message>
        <source>the kernel that computes it demands a range of its own</source>
        <translation>计算它的内核要求使用特定的范围</translation>
    </message>
    <message>
        <source>The range of &apos;{}&apos; becomes {} to {}: it must hold zero, and stay within the Relu or Clip that it replaces.</source>
        <translation>“{}”的范围调整为 {} 到 {}：范围必须包含零，且不能超出它所替代的 Relu 或 Clip。</translation>
    </message>
    <message>
        <source>The range of &apos;{}&apos; cannot be set: {}</source>
        <translation>无法设定“{}”的范围：{}</translation>
    </message>
    <message>
        <source>{} takes {} weights, not {}</source>
        <translation>{} 接受 {} 权重，不接受 {}</translation>
    </message>
    <message>
        <source>with int8 activations, {} takes signed weights only</source>
        <translation>激活为 int8 时，{} 只接受有符号权重</translation>
    </message>
    <message>
        <source>{} takes weights alone only in blocks</source>
        <translation>仅量化权重时，{} 只接受分块权重</translation>
    </message>
    <message>
        <source>{} takes a 4-bit table only if it is symmetric</source>
        <translation>{} 只接受对称的 4 位查找表</translation>
    </message>
    <message>
        <source>{} takes no blocks</source>
        <translation>{} 不支持分块</translation>
    </message>
    <message>
        <source>{} takes blocks of {}, not {}</source>
        <translation>{} 接受的块大小为 {}，不接受 {}</translation>
    </message>
    <message>
        <source>{} takes one scale for this weight</source>
        <translation>{} 对此权重只接受一个缩放因子</translation>
    </message>
    <message>
        <source>{} takes scales along axis {} of its weight, not {}</source>
        <translation>{} 要求缩放因子沿权重的轴 {}，而非轴 {}</translation>
    </message>
    <message>
        <source>{} takes a scale per channel only if the weight is symmetric</source>
        <translation>{} 仅在权重对称时才接受逐通道缩放因子</translation>
    </message>
    <message>
        <source>expected two node names</source>
        <translation>应为两个节点名</translation>
    </message>
    <message>
        <source>a rule needs exactly one of {}</source>
        <translation>规则必须恰好包含 {} 中的一项</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>不能为负数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a lowest and a highest value, such as -1,1</source>
        <translation>“{}”不是形如 -1,1 的最小值和最大值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lacks a range, as in &apos;{}=-1,1&apos;</source>
        <translation>“{}”缺少范围，应形如“{}=-1,1”</translation>
    </message>
    <message>
        <source>expected a number from 50 to 100</source>
        <translation>应为 50 到 100 之间的数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node. It is a tensor of the node &apos;{}&apos;</source>
        <translation>“{}”未匹配任何节点。它是节点“{}”的张量</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node. Nearest: {}</source>
        <translation>“{}”未匹配任何节点。最接近的：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid regular expression: {}</source>
        <translation>“{}”不是有效的正则表达式：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node, because case matters. Nearest: {}</source>
        <translation>“{}”未匹配任何节点，因为匹配区分大小写。最接近的：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node&apos;s name. For the operator type, write op:{}</source>
        <translation>“{}”未匹配任何节点名。要按算子类型匹配，请写 op:{}</translation>
    </message>
    <message>
        <source>the operator &apos;{}&apos; matches no node. Nearest: {}</source>
        <translation>算子“{}”未匹配任何节点。最接近的：{}</translation>
    </message>
    <message>
        <source>no path leads from &apos;{}&apos; to &apos;{}&apos;, so no node is between them</source>
        <translation>从“{}”到“{}”没有路径，因此两者之间没有节点</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has an empty name or pattern</source>
        <translation>“{}”含有空的名称或匹配模式</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs two node names, as in between:FIRST..LAST</source>
        <translation>“{}”需要两个节点名，应形如 between:FIRST..LAST</translation>
    </message>
    <message>
        <source>each scale needs a zero point, and the reverse</source>
        <translation>缩放因子和零点必须一一对应</translation>
    </message>
    <message>
        <source>a scale and zero point leave no room for a range, symmetry or reduce_range</source>
        <translation>指定缩放因子和零点后，不能再指定范围、对称性或 reduce_range</translation>
    </message>
    <message>
        <source>a scale must be a positive float32</source>
        <translation>缩放因子必须是正的 float32</translation>
    </message>
    <message>
        <source>a zero point must be a whole number</source>
        <translation>零点必须是整数</translation>
    </message>
    <message>
        <source>there are {} minima, but {} maxima</source>
        <translation>有 {} 个最小值，却有 {} 个最大值</translation>
    </message>
    <message>
        <source>a minimum lies above its maximum</source>
        <translation>有最小值大于对应的最大值</translation>
    </message>
    <message>
        <source>it sets nothing</source>
        <translation>未设置任何内容</translation>
    </message>
    <message>
        <source>{} is not a type to quantize to. To keep a node in float, mark it</source>
        <translation>{} 不是可用的量化类型。要让节点保留浮点，请标记该节点</translation>
    </message>
    <message>
        <source>one scale for the tensor leaves no room for an axis or blocks</source>
        <translation>使用逐张量缩放因子时，不能再指定轴或分块</translation>
    </message>
    <message>
        <source>a block size must be positive</source>
        <translation>块大小必须为正数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is set twice</source>
        <translation>“{}”设置了两次</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a tensor with its settings, such as &apos;weight:type=int8,axis=0&apos;</source>
        <translation>“{}”不是形如“weight:type=int8,axis=0”的张量及其设置</translation>
    </message>
    <message>
        <source>Rounding weights</source>
        <translation>正在舍入权重</translation>
    </message>
    <message>
        <source>Correcting biases</source>
        <translation>校正偏置</translation>
    </message>
    <message>
        <source>Calibrating rescaled channels</source>
        <translation>正在校准重新缩放的通道</translation>
    </message>
    <message>
        <source>Trying repairs</source>
        <translation>正在尝试修复</translation>
    </message>
    <message>
        <source>Keeping {} out of 8 bits</source>
        <translation>不将 {}量化为 8 位</translation>
    </message>
    <message>
        <source>Quantization of {}</source>
        <translation>{} 的量化</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Taken care of: {}</source>
        <translation>已处理：{}</translation>
    </message>
    <message>
        <source>SNR along the graph</source>
        <translation>沿计算图的 SNR</translation>
    </message>
    <message>
        <source>Cumulative compares the two models at a tensor. Local is that tensor&apos;s own rounding and clipping.</source>
        <translation>“累积”比较两个模型在某张量处的差异。“局部”只含该张量自身的舍入和截断。</translation>
    </message>
    <message>
        <source>Worst tensors</source>
        <translation>最差的张量</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>截断比例</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>The SNR of the worst output with only one node or module quantized. Low is harmful.</source>
        <translation>只量化一个节点或模块时，最差输出的 SNR。越低危害越大。</translation>
    </message>
    <message>
        <source>Worst nodes</source>
        <translation>最差的节点</translation>
    </message>
    <message>
        <source>Worst modules</source>
        <translation>最差的模块</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>最差的样本</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Difference, white at {:.3g}</source>
        <translation>差异，白色对应 {:.3g}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: {}</source>
        <translation>ONNX Runtime 无法加载模型：{}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot start its {} provider: {}</source>
        <translation>ONNX Runtime 无法启动 {} 提供程序：{}</translation>
    </message>
    <message>
        <source>This ONNX Runtime {} has no provider &apos;{}&apos;. It has {}</source>
        <translation>此 ONNX Runtime {} 没有提供程序“{}”。可用的有 {}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run the model: {}</source>
        <translation>ONNX Runtime 无法运行模型：{}</translation>
    </message>
    <message>
        <source>a .npy file holds one array, but the model has {} inputs. Use .npz files with an array for each</source>
        <translation>.npy 文件只含一个数组，但模型有 {} 个输入。请使用 .npz 文件，每个输入一个数组</translation>
    </message>
    <message>
        <source>there is no array for the input &apos;{}&apos;. The file has: {}</source>
        <translation>没有对应输入“{}”的数组。文件中有：{}</translation>
    </message>
    <message>
        <source>it has {} samples for the input &apos;{}&apos;, but {} for &apos;{}&apos;</source>
        <translation>其中输入“{1}”有 {0} 个样本，而“{3}”有 {2} 个</translation>
    </message>
    <message>
        <source>a set may have {} samples at most</source>
        <translation>一组样本最多 {} 个</translation>
    </message>
    <message>
        <source>the file changed while it was being read</source>
        <translation>文件在读取过程中发生了更改</translation>
    </message>
    <message>
        <source>the array is cut short</source>
        <translation>数组不完整</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: {}</source>
        <translation>无法解压归档：{}</translation>
    </message>
    <message>
        <source>the archive is damaged: {}</source>
        <translation>归档已损坏：{}</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>this is not an .npz archive, or it is cut short</source>
        <translation>这不是 .npz 归档，或文件不完整</translation>
    </message>
    <message>
        <source>&apos;{}&apos; claims to unpack to over {} times its size, which no .npz archive does</source>
        <translation>“{}”声称解压后超过自身大小的 {} 倍，正常的 .npz 归档不会如此</translation>
    </message>
    <message>
        <source>The model has no input &apos;{}&apos;. It has {}</source>
        <translation>模型没有输入“{}”。现有输入：{}</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; is {}, which cannot hold {}</source>
        <translation>输入“{}”为 {}，无法表示 {}</translation>
    </message>
    <message>
        <source>The model has no output &apos;{}&apos;. It has {}</source>
        <translation>模型没有输出“{}”。现有输出：{}</translation>
    </message>
    <message>
        <source>The output that is carried into &apos;{}&apos; is {} {}, which does not fit that input</source>
        <translation>回传给“{}”的输出为 {} {}，与该输入不匹配</translation>
    </message>
    <message>
        <source>{}: there is no such file or folder</source>
        <translation>{}：没有此文件或文件夹</translation>
    </message>
    <message>
        <source>{}: cannot be listed: {}</source>
        <translation>{}：无法列出内容：{}</translation>
    </message>
    <message>
        <source>{}: the samples are in subfolders. Choose one: {}</source>
        <translation>{}：样本位于子文件夹中。请选择一个：{}</translation>
    </message>
    <message>
        <source>{}: there is a folder {}, but none for the input &apos;{}&apos;</source>
        <translation>{}：有文件夹 {}，但没有对应输入“{}”的文件夹</translation>
    </message>
    <message>
        <source>{}: it holds both {} and {}. Keep one kind of sample in the folder</source>
        <translation>{}：同时含有 {} 和 {}。文件夹中请只保留一种样本</translation>
    </message>
    <message>
        <source>{}: .raw files for {} inputs need an input list, or a folder for each input</source>
        <translation>{}：有 {} 个输入时，.raw 文件需要输入列表，或每个输入一个文件夹</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, but the sample holds {}</source>
        <translation>输入“{}”为 {}，但样本为 {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, which cannot hold {}</source>
        <translation>输入“{}”为 {}，无法表示 {}</translation>
    </message>
    <message>
        <source>one sample would have {} values for the input &apos;{}&apos;, and the limit is {}</source>
        <translation>一个样本的输入“{1}”将有 {0} 个值，而上限为 {2}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has the shape {}, but the sample has {}</source>
        <translation>输入“{}”的形状为 {}，但样本的形状为 {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; holds NaN</source>
        <translation>输入“{}”含有 NaN</translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <translation>不含任何标签</translation>
    </message>
    <message numerus="yes">
        <source>{} labels</source>
        <translation>
            <numerusform>{} 个标签</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} results</source>
        <translation>
            <numerusform>{} 个结果</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {}, but the samples give {}</source>
        <translation>其中有 {}，但样本产生 {}</translation>
    </message>
    <message>
        <source>a sample has {}, but gives {}</source>
        <translation>某个样本有 {}，但产生 {}</translation>
    </message>
    <message>
        <source>it names class {}, but the model&apos;s classes run from 0 to {}</source>
        <translation>其中出现类别 {}，但模型的类别为 0 到 {}</translation>
    </message>
    <message>
        <source>the array&apos;s header has no usable &apos;{}&apos;</source>
        <translation>数组头中没有可用的“{}”</translation>
    </message>
    <message>
        <source>arrays of the type &apos;{}&apos; cannot be used</source>
        <translation>不能使用“{}”类型的数组</translation>
    </message>
    <message>
        <source>this is not a NumPy array</source>
        <translation>这不是 NumPy 数组</translation>
    </message>
    <message>
        <source>the array&apos;s header is implausibly long</source>
        <translation>数组头长度异常</translation>
    </message>
    <message>
        <source>the array is cut short: {} {} needs more data</source>
        <translation>数组不完整：{} {} 需要更多数据</translation>
    </message>
    <message>
        <source>an array in Fortran order is read whole, so it may have {} values at most</source>
        <translation>Fortran 顺序的数组需整体读入，因此最多只能有 {} 个值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has {} numbers; give one, or one for each of three channels</source>
        <translation>“{}”有 {} 个数；请给出一个，或为三个通道各给出一个</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, which is not the shape of a picture</source>
        <translation>输入“{}”为 {}，不是图片的形状</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has one channel, so the mean and the deviation need one value each</source>
        <translation>输入“{}”只有一个通道，因此均值和标准差各只需一个值</translation>
    </message>
    <message>
        <source>the standard deviation cannot be 0</source>
        <translation>标准差不能为 0</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, which cannot hold normalised pixels</source>
        <translation>输入“{}”为 {}，无法表示归一化后的像素</translation>
    </message>
    <message>
        <source>own size</source>
        <translation>原始尺寸</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>{}, {}, {}, mean {}, std {}</source>
        <translation>{}，{}，{}，均值 {}，标准差 {}</translation>
    </message>
    <message>
        <source>random numbers</source>
        <translation>随机数</translation>
    </message>
    <message>
        <source>random sample {}</source>
        <translation>随机样本 {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has no declared shape</source>
        <translation>输入“{}”未声明形状</translation>
    </message>
    <message>
        <source>a .raw file has no shape, and the input &apos;{}&apos; leaves too much of it open: {}</source>
        <translation>.raw 文件不含形状，而输入“{}”未确定的维度太多：{}</translation>
    </message>
    <message>
        <source>{} (.raw files, channels last)</source>
        <translation>{}（.raw 文件，通道在最后一维）</translation>
    </message>
    <message>
        <source>{} (.raw files, in the model&apos;s own axis order)</source>
        <translation>{}（.raw 文件，按模型自身的轴顺序）</translation>
    </message>
    <message>
        <source>there is no file {}</source>
        <translation>文件 {} 不存在</translation>
    </message>
    <message numerus="yes">
        <source>{} files</source>
        <translation>
            <numerusform>{} 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} inputs</source>
        <translation>
            <numerusform>{} 个输入</numerusform>
        </translation>
    </message>
    <message>
        <source>it names {}, but the model has {}</source>
        <translation>其中列出 {}，但模型有 {}</translation>
    </message>
    <message>
        <source>the model has no input &apos;{}&apos;. It has {}</source>
        <translation>模型没有输入“{}”。现有输入：{}</translation>
    </message>
    <message>
        <source>it names the input &apos;{}&apos; twice</source>
        <translation>输入“{}”列出了两次</translation>
    </message>
    <message>
        <source>line {}</source>
        <translation>第 {} 行</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; cannot be both constant and carried</source>
        <translation>输入“{}”不能既为常量又接收回传</translation>
    </message>
    <message>
        <source>The model has no inputs for samples to fill</source>
        <translation>模型没有可供样本填充的输入</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form {}</source>
        <translation>“{}”不符合 {} 的形式</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not one number</source>
        <translation>“{}”不是单个数字</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shard such as 2/8</source>
        <translation>“{}”不是形如 2/8 的分片</translation>
    </message>
    <message numerus="yes">
        <source>{} calibration samples</source>
        <translation>
            <numerusform>{} 个校准样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} held-back samples</source>
        <translation>
            <numerusform>{} 个留出样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} evaluation samples</source>
        <translation>
            <numerusform>{} 个评估样本</numerusform>
        </translation>
    </message>
    <message>
        <source>{} of RANDOM data, which says little about real inputs</source>
        <translation>{}（【随机】数据，难以反映真实输入）</translation>
    </message>
    <message>
        <source>{} from {}</source>
        <translation>{}（来自 {}）</translation>
    </message>
    <message>
        <source>{}: it holds no samples</source>
        <translation>{}：不含任何样本</translation>
    </message>
    <message>
        <source>there is nothing for the input &apos;{}&apos;</source>
        <translation>没有用于输入“{}”的数据</translation>
    </message>
    <message>
        <source>{} calibration samples cannot be split into {} shards</source>
        <translation>{} 个校准样本无法分为 {} 个分片</translation>
    </message>
    <message>
        <source>it cannot be read as sound: {}</source>
        <translation>无法作为音频读取：{}</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>A hop needs a frame length</source>
        <translation>指定帧移时需要帧长</translation>
    </message>
    <message>
        <source>whole files</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>{} values every {}</source>
        <translation>帧长 {}，帧移 {}</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; ({}) does not take a waveform. Compute its features, and save those as .npz</source>
        <translation>输入“{}”（{}）不接受波形。请先计算特征，再保存为 .npz</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; takes frames of {}, not {}</source>
        <translation>输入“{}”要求帧长为 {}，而非 {}</translation>
    </message>
    <message>
        <source>two files hold the input &apos;{}&apos;</source>
        <translation>有两个文件包含输入“{}”</translation>
    </message>
    <message>
        <source>{} has {} samples, but {} has {}</source>
        <translation>{} 有 {} 个样本，而 {} 有 {} 个</translation>
    </message>
    <message>
        <source>{} (a folder for each input)</source>
        <translation>{}（每个输入一个文件夹）</translation>
    </message>
    <message>
        <source>{} would be paired with {}. One of the folders lacks a file</source>
        <translation>{} 会与 {} 配对。某个文件夹缺少文件</translation>
    </message>
    <message>
        <source>{} cannot be used here</source>
        <translation>此处不能使用 {}</translation>
    </message>
    <message>
        <source>expected only the keys {}</source>
        <translation>只允许以下键：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an operator that can be quantized. Nearest: {}</source>
        <translation>“{}”不是可量化的算子。最接近的：{}</translation>
    </message>
    <message>
        <source>expected Sum or Max</source>
        <translation>应为 Sum 或 Max</translation>
    </message>
    <message>
        <source>There is no target named &apos;{}&apos;. Use {}, or the path of a target file</source>
        <translation>没有名为“{}”的目标平台。请使用 {}，或目标平台文件的路径</translation>
    </message>
    <message>
        <source>it is quantized already: the node &apos;{}&apos; is a {}. Open the float model</source>
        <translation>模型已经量化：节点“{}”是 {}。请打开浮点模型</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
    <message>
        <source>Tidying the model</source>
        <translation>正在整理模型</translation>
    </message>
    <message>
        <source>The model cannot be quantized: {}</source>
        <translation>无法量化模型：{}</translation>
    </message>
    <message numerus="yes">
        <source>{} defaults</source>
        <translation>
            <numerusform>{} 个默认值</numerusform>
        </translation>
    </message>
    <message>
        <source>Froze {}: weights that were also listed as inputs can no longer be overridden.</source>
        <translation>已冻结 {}：同时列为输入的权重不能再从外部替换。</translation>
    </message>
    <message>
        <source>Converted from opset {} to {}.</source>
        <translation>已从 opset {} 转换到 {}。</translation>
    </message>
    <message>
        <source>Inlined the local functions.</source>
        <translation>已内联局部函数。</translation>
    </message>
    <message>
        <source>Widened its 16-bit floats to float32. The inputs and outputs keep their types.</source>
        <translation>已将 16 位浮点数扩展为 float32。输入和输出的类型不变。</translation>
    </message>
    <message numerus="yes">
        <source>{} BatchNorms</source>
        <translation>
            <numerusform>{} 个 BatchNorm</numerusform>
        </translation>
    </message>
    <message>
        <source>Folded {} into the weights.</source>
        <translation>已将 {} 折叠进权重。</translation>
    </message>
    <message>
        <source>the Scan &apos;{}&apos; is of opset 8, which has no newer equivalent. Export the model with opset 9 or later</source>
        <translation>Scan“{}”属于 opset 8，在更高版本中没有等价形式。请用 opset 9 或更高版本导出模型</translation>
    </message>
    <message>
        <source>bit operations</source>
        <translation>位运算量</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Tuning needs a floor to meet, or a budget</source>
        <translation>调优需要下限或预算</translation>
    </message>
    <message>
        <source>The latency of {} cannot be measured here. Tune for size or bit operations</source>
        <translation>无法在本机测量 {} 的延迟。请按大小或位运算量调优</translation>
    </message>
    <message>
        <source>The model has no float results whose error could be measured</source>
        <translation>模型没有可测量误差的浮点结果</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run all of the model, so it has no latency. Tune for size or bit operations</source>
        <translation>ONNX Runtime 无法运行完整的模型，因此测不出延迟。请按大小或位运算量调优</translation>
    </message>
    <message>
        <source>No output of the model holds class scores, so there is no agreement to tune for</source>
        <translation>模型没有包含类别得分的输出，因此无法按一致率调优</translation>
    </message>
    <message>
        <source>The float model gets no sample right, so the labels cannot be its classes, numbered from 0</source>
        <translation>浮点模型没有答对任何样本，因此这些标签不可能是其从 0 开始编号的类别</translation>
    </message>
    <message>
        <source>at least {:g} dB</source>
        <translation>至少 {:g} dB</translation>
    </message>
    <message>
        <source>at least {:g}% agreement</source>
        <translation>一致率至少 {:g}%</translation>
    </message>
    <message>
        <source>a top-1 drop of at most {:g} points</source>
        <translation>top-1 降幅至多 {:g} 个百分点</translation>
    </message>
    <message>
        <source>at most {:g}× the {}</source>
        <translation>{1}至多 {0:g}×</translation>
    </message>
    <message>
        <source>{:.1f}% agreement</source>
        <translation>一致率 {:.1f}%</translation>
    </message>
    <message>
        <source>a top-1 drop of {:.1f} points from {:.1f}%</source>
        <translation>top-1 从 {1:.1f}% 下降 {0:.1f} 个百分点</translation>
    </message>
    <message>
        <source>{} at {:.3g}× the {}, with {} promoted, on {}</source>
        <translation>{0}，{2}为 {1:.3g}×，{3}提升了精度，基于 {4}</translation>
    </message>
    <message>
        <source> and {}</source>
        <translation>和 {}</translation>
    </message>
    <message>
        <source>. For outputs without an SNR, it is measured at {}</source>
        <translation>。对于没有 SNR 的输出，改在 {} 处测量</translation>
    </message>
    <message>
        <source>The goal of {} is met: {}.</source>
        <translation>已达到目标（{}）：{}。</translation>
    </message>
    <message>
        <source>The goal of {} cannot be met by any quantized model that tuning found. The nearest is {}.</source>
        <translation>调优找到的量化模型均无法达到目标（{}）。最接近的结果：{}。</translation>
    </message>
    <message>
        <source>Only its weight is quantized.</source>
        <translation>只有其权重被量化。</translation>
    </message>
    <message>
        <source>Its input does not come from a DQ.</source>
        <translation>其输入并非来自 DQ。</translation>
    </message>
    <message>
        <source>The {} behind it cannot be dropped, because no Q clamps in the same way.</source>
        <translation>其后的 {} 无法去除，因为没有 Q 以相同方式限幅。</translation>
    </message>
    <message>
        <source>Its result does not go to one Q alone.</source>
        <translation>其结果并非只传给一个 Q。</translation>
    </message>
    <message>
        <source>Its input is {}, but its result {}.</source>
        <translation>其输入为 {}，结果却为 {}。</translation>
    </message>
    <message>
        <source>Its input and its result differ in scale or zero point.</source>
        <translation>其输入与结果的缩放因子或零点不同。</translation>
    </message>
    <message>
        <source>{} has no {} kernel for it.</source>
        <translation>{} 没有适用于它的 {} 内核。</translation>
    </message>
    <message>
        <source>Its input &apos;{}&apos; does not come from a DQ.</source>
        <translation>其输入“{}”并非来自 DQ。</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; needs a fixed shape.</source>
        <translation>输入“{}”需要固定形状。</translation>
    </message>
    <message>
        <source>It needs custom operators, and nothing behind them was run: {}.</source>
        <translation>它需要自定义算子，这些算子之后的部分均未运行：{}。</translation>
    </message>
    <message>
        <source>It needs an integer type, and a constant scale and zero point.</source>
        <translation>它需要整数类型，且缩放因子和零点须为常量。</translation>
    </message>
    <message>
        <source>Its scale is not a positive number.</source>
        <translation>其缩放因子不是正数。</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>It is {}, but {} must be one of {}.</source>
        <translation>它是 {}，但{}必须是 {} 之一。</translation>
    </message>
    <message>
        <source>Its zero point must be 0.</source>
        <translation>其零点必须为 0。</translation>
    </message>
    <message>
        <source>An activation must have one scale.</source>
        <translation>激活只能有一个缩放因子。</translation>
    </message>
    <message>
        <source>It stands between a DQ and a Q, but cannot run in integers. {}</source>
        <translation>它位于 DQ 和 Q 之间，却无法以整数运行。{}</translation>
    </message>
    <message>
        <source>Its result must have the scale {} and the zero point {}.</source>
        <translation>其结果的缩放因子必须为 {}，零点必须为 {}。</translation>
    </message>
    <message>
        <source>Its computed second input must be {}.</source>
        <translation>其第二个输入由计算得出，必须为 {}。</translation>
    </message>
    <message>
        <source>Its weight is {}, but must be one of {}.</source>
        <translation>其权重为 {}，但必须是 {} 之一。</translation>
    </message>
    <message>
        <source>{} takes no blocks of {}.</source>
        <translation>{} 不接受大小为 {} 的块。</translation>
    </message>
    <message>
        <source>Its weight must have one scale.</source>
        <translation>其权重只能有一个缩放因子。</translation>
    </message>
    <message>
        <source>Its weight&apos;s scales run along axis {}, but the kernel reads them along axis {}.</source>
        <translation>其权重的缩放因子沿轴 {} 排列，但内核沿轴 {} 读取。</translation>
    </message>
    <message>
        <source>A weight with a scale per channel must be symmetric.</source>
        <translation>使用逐通道缩放因子的权重必须对称。</translation>
    </message>
    <message>
        <source>Its bias must be int32 with the zero point 0 and the input&apos;s scale times the weight&apos;s.</source>
        <translation>其偏置必须为 int32，零点为 0，缩放因子为输入与权重的缩放因子之积。</translation>
    </message>
    <message>
        <source>without {}</source>
        <translation>去掉 {}</translation>
    </message>
    <message>
        <source>{} instead of {}</source>
        <translation>用 {} 代替 {}</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>正在估算</translation>
    </message>
    <message>
        <source>A tool and an input list would have no effect, because {} is not a format for Qualcomm&apos;s tools</source>
        <translation>{} 不是用于 Qualcomm 工具的格式，因此工具和输入列表选项不起作用</translation>
    </message>
    <message>
        <source>An input list needs samples</source>
        <translation>输入列表需要样本</translation>
    </message>
    <message>
        <source>Repairs can be handed over only with full encodings, from a float model and samples</source>
        <translation>只有基于浮点模型和样本导出完整编码时，才能附带修复</translation>
    </message>
    <message>
        <source>No repair changed any weight, so there is no repaired model to write.</source>
        <translation>修复未改变任何权重，因此没有修复后的模型可写出。</translation>
    </message>
    <message>
        <source>it is quantized already, so the recipe would have no effect</source>
        <translation>模型已经量化，配方不起作用</translation>
    </message>
    <message>
        <source>it is quantized by other operators than Q and DQ. Only Q/DQ models give their encodings</source>
        <translation>它由 Q 和 DQ 以外的算子量化。只能从 Q/DQ 模型获取编码</translation>
    </message>
    <message>
        <source>The entries fit {}: the model without its Q and DQ, and with its weights as they were rounded. It is right only together with these ranges.</source>
        <translation>这些条目适用于 {}：即去掉 Q 和 DQ、保留舍入后权重的模型。它只有配合这些范围才正确。</translation>
    </message>
    <message>
        <source>expected one number or three</source>
        <translation>应为一个或三个数</translation>
    </message>
    <message>
        <source>expected a number above 0, up to 1</source>
        <translation>应为大于 0 且不超过 1 的数</translation>
    </message>
    <message>
        <source>Looking in the cache</source>
        <translation>正在查找缓存</translation>
    </message>
    <message>
        <source>Using cached statistics</source>
        <translation>正在使用缓存的统计数据</translation>
    </message>
    <message>
        <source>In integers</source>
        <translation>整数运行</translation>
    </message>
    <message>
        <source>In float</source>
        <translation>浮点运行</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>predicted from the target file</source>
        <translation>根据目标平台文件预测</translation>
    </message>
    <message>
        <source>as ONNX Runtime {} optimizes it</source>
        <translation>按 ONNX Runtime {} 的优化结果</translation>
    </message>
    <message>
        <source>A dynamic range spans the whole batch, so a sample&apos;s result depends on the others in it.</source>
        <translation>动态范围涵盖整个批次，因此一个样本的结果取决于同批的其他样本。</translation>
    </message>
    <message>
        <source>{}, {:.2f}× the float model</source>
        <translation>{}，为浮点模型的 {:.2f}×</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>by {} on {}</source>
        <translation>使用 {}，基于 {}</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>nothing, since there are no samples (--data gives them)</source>
        <translation>没有样本，未测量（可用 --data 提供）</translation>
    </message>
    <message>
        <source>on {} of the calibration samples (--eval gives unseen ones)</source>
        <translation>基于 {} 个校准样本（可用 --eval 提供未见过的样本）</translation>
    </message>
    <message>
        <source>on {} that calibration did not see</source>
        <translation>基于未参与校准的 {}</translation>
    </message>
    <message>
        <source>Output SNR</source>
        <translation>输出 SNR</translation>
    </message>
    <message>
        <source>{}: {} simulated, {} on ONNX Runtime&apos;s CPU kernels</source>
        <translation>{}：模拟 {}，ONNX Runtime 的 CPU 内核上 {}</translation>
    </message>
    <message>
        <source>{}: {} deployed, {} simulated</source>
        <translation>{}：部署 {}，模拟 {}</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>, too little for this repair</source>
        <translation>，对此修复而言收益太小</translation>
    </message>
    <message>
        <source>{}: {:+.1f} dB on calibration samples{}</source>
        <translation>{}：在校准样本上 {:+.1f} dB{}</translation>
    </message>
    <message>
        <source>top-1 agreement</source>
        <translation>top-1 一致率</translation>
    </message>
    <message>
        <source>KL {:.2g}</source>
        <translation>KL {:.2g}</translation>
    </message>
    <message>
        <source>{}: {} in {}</source>
        <translation>{}：{}使用 {}</translation>
    </message>
    <message>
        <source>{}: {}, switched off</source>
        <translation>{}：{}，已关闭</translation>
    </message>
    <message>
        <source>; {:.3g}% of its results are wrong</source>
        <translation>；其结果有 {:.3g}% 出错</translation>
    </message>
    <message>
        <source>{} of {} pairs of weights can saturate{}</source>
        <translation>{1} 对权重中有 {0} 对可能饱和{2}</translation>
    </message>
    <message>
        <source>Quantizing</source>
        <translation>正在量化</translation>
    </message>
    <message>
        <source>This needs the calibration samples besides their statistics. Give --data PATH</source>
        <translation>除统计数据外，此操作还需要校准样本。请指定 --data PATH</translation>
    </message>
    <message>
        <source>The effort {} tries repairs on some calibration samples. Give --data PATH besides the statistics, or use --effort fast</source>
        <translation>力度 {} 需要在部分校准样本上尝试修复。请在统计数据之外再指定 --data PATH，或使用 --effort fast</translation>
    </message>
    <message>
        <source>{} calibration samples were asked for, but there are only {}.</source>
        <translation>要求 {} 个校准样本，但只有 {} 个。</translation>
    </message>
    <message>
        <source>This recipe needs no calibration, so the statistics have no effect.</source>
        <translation>此配方无需校准，因此统计数据不起作用。</translation>
    </message>
    <message>
        <source>The mean or the deviation looks meant for pixels from 0 to 1. Here they run to 255, so multiply both by 255.</source>
        <translation>均值或标准差似乎是针对 0 到 1 的像素值。这里的像素值最大为 255，请将两者都乘以 255。</translation>
    </message>
    <message>
        <source>{} evaluation samples were asked for, but there are only {}.</source>
        <translation>要求 {} 个评估样本，但只有 {} 个。</translation>
    </message>
    <message>
        <source>Static quantization needs samples to calibrate on</source>
        <translation>静态量化需要校准样本</translation>
    </message>
    <message>
        <source>The effort best fits weights to samples, and there are none</source>
        <translation>力度 best 需要用样本拟合权重，但没有样本</translation>
    </message>
    <message>
        <source>the picture cannot be decoded: {}</source>
        <translation>无法解码图片：{}</translation>
    </message>
    <message>
        <source>Preparing the view</source>
        <translation>正在准备视图</translation>
    </message>
    <message>
        <source>Give both the width and the height</source>
        <translation>请同时指定宽度和高度</translation>
    </message>
    <message>
        <source>{} is a recipe, not a project. Open a model first, then load the recipe</source>
        <translation>{} 是配方，不是项目。请先打开模型，再加载配方</translation>
    </message>
    <message>
        <source>Top-1 agrees with the float model this often</source>
        <translation>Top-1 与浮点模型一致的最低比例</translation>
    </message>
    <message>
        <source>No calibration sample reached {}. Left in float: {}.</source>
        <translation>没有校准样本到达 {}。保持浮点：{}。</translation>
    </message>
    <message>
        <source>Without samples there are no ranges for {}. Left in float: {}.</source>
        <translation>没有样本，因此 {}没有范围。保持浮点：{}。</translation>
    </message>
    <message>
        <source> The same goes for {}.</source>
        <translation>同样如此的还有 {}。</translation>
    </message>
    <message>
        <source>activations of {}</source>
        <translation>{} 激活</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot write a temporary file in {}. Its disk may be full</source>
        <translation>ONNX Runtime 无法在 {} 中写入临时文件。磁盘可能已满</translation>
    </message>
    <message>
        <source>The target does not take {}. Use Q/DQ.</source>
        <translation>目标平台不支持 {}。请使用 Q/DQ。</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; lacks its input {}</source>
        <translation>{} 节点“{}”缺少输入 {}</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; lacks its output {}</source>
        <translation>{} 节点“{}”缺少输出 {}</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; has more inputs or outputs than its opset allows</source>
        <translation>{} 节点“{}”的输入或输出多于其 opset 所允许的数量</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; lacks its attribute {}</source>
        <translation>{} 节点“{}”缺少属性 {}</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; has the wrong type in its attribute {}</source>
        <translation>{} 节点“{}”的属性 {} 类型错误</translation>
    </message>
    <message>
        <source>the function &apos;{}&apos; does not compute its output &apos;{}&apos;</source>
        <translation>函数“{}”没有计算其输出“{}”</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; has the impossible {} {}</source>
        <translation>{} 节点“{}”的 {} 取值 {} 不可能成立</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a command</source>
        <translation>&apos;{}&apos; 不是有效的命令</translation>
    </message>
    <message>
        <source>No mean or deviation was given. Unless the model was trained that way, all ranges are wrong.</source>
        <translation>未指定均值或标准差。除非模型正是这样训练的，否则所有范围都是错误的。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>line {} is not valid {}. Save the file as UTF-8</source>
        <translation>第 {} 行不是有效的 {}。请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>line {} holds a zero byte, as UTF-16 without a byte order mark does. Save the file as UTF-8</source>
        <translation>第 {} 行含有零字节，像是没有字节顺序标记的 UTF-16。请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>A result was not cached, so the next run will repeat the work. {}. QUANTSCOPE_CACHE names another folder.</source>
        <translation>有一项结果未能缓存，下次运行将重复这项工作。{}。可用 QUANTSCOPE_CACHE 指定其他文件夹。</translation>
    </message>
    <message>
        <source>The statistics are of {}, but the data options now give other samples: {}. --samples, --eval and the image options count too.</source>
        <translation>统计数据基于 {}，但数据选项现在给出的是其他样本：{}。--samples、--eval 和图片选项也有影响。</translation>
    </message>
    <message>
        <source>The statistics are of {}, but the data settings now give other samples: {}.</source>
        <translation>统计数据基于 {}，但数据设置现在给出的是其他样本：{}。</translation>
    </message>
    <message>
        <source>The images reach the first layer as raw pixels from 0 to 255, which few models expect.</source>
        <translation>图片以 0 到 255 的原始像素值进入第一层，而很少有模型采用这样的输入。</translation>
    </message>
    <message>
        <source>The samples look wrongly normalized: their values seem too {} for this model.</source>
        <translation>样本的归一化似乎有误：其数值对此模型而言过{}。</translation>
    </message>
    <message>
        <source>The calibration and the evaluation samples look differently normalized.</source>
        <translation>校准样本与评估样本的归一化方式似乎不同。</translation>
    </message>
    <message>
        <source> File &gt; Check Overrides repairs it.</source>
        <translation>可通过“文件 &gt; 检查覆盖”修复。</translation>
    </message>
    <message>
        <source> To quantize all that the NPU can, use --target qnn-htp.</source>
        <translation>若要量化 NPU 支持的所有节点，请使用 --target qnn-htp。</translation>
    </message>
    <message>
        <source>Adaptive rounding within each kernel</source>
        <translation>在每个卷积核内自适应舍入</translation>
    </message>
    <message>
        <source>Adaptive rounding</source>
        <translation>自适应舍入</translation>
    </message>
    <message>
        <source>the model has no convolution</source>
        <translation>模型中没有卷积</translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation>偏置校正</translation>
    </message>
    <message>
        <source>Cautious clipping</source>
        <translation>保守截断</translation>
    </message>
    <message>
        <source>Cross-layer equalization</source>
        <translation>跨层均衡</translation>
    </message>
    <message>
        <source>Cross-layer equalization, in {}</source>
        <translation>跨层均衡，共 {}</translation>
    </message>
    <message>
        <source>Rounding weights with GPTQ, and correcting biases</source>
        <translation>用 GPTQ 舍入权重，并校正偏置</translation>
    </message>
    <message>
        <source>Rounding weights with GPTQ</source>
        <translation>用 GPTQ 舍入权重</translation>
    </message>
    <message>
        <source>GPTQ</source>
        <translation>GPTQ</translation>
    </message>
    <message>
        <source>no weight is quantized</source>
        <translation>没有权重被量化</translation>
    </message>
    <message>
        <source>Range search</source>
        <translation>范围搜索</translation>
    </message>
    <message numerus="yes">
        <source>{} sensitive nodes</source>
        <translation>
            <numerusform>{} 个敏感节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Sensitive layers</source>
        <translation>敏感层</translation>
    </message>
    <message>
        <source>it is for static quantization with 8-bit activations</source>
        <translation>它仅用于 8 位激活的静态量化</translation>
    </message>
    <message>
        <source>SmoothQuant</source>
        <translation>SmoothQuant</translation>
    </message>
    <message>
        <source>SmoothQuant left out {} with more than {} input channels, because calibration keeps no statistics for so many.</source>
        <translation>SmoothQuant 跳过了 {}（输入通道超过 {} 个），因为校准不会为这么多通道保留统计数据。</translation>
    </message>
    <message>
        <source>SmoothQuant, in {}</source>
        <translation>SmoothQuant，共 {}</translation>
    </message>
    <message>
        <source>Tight ranges</source>
        <translation>紧凑范围</translation>
    </message>
    <message>
        <source>it would undo the method {}, which was asked for too</source>
        <translation>它会抵消同样被要求使用的方法 {}</translation>
    </message>
    <message>
        <source>There is no method &apos;{}&apos;. The methods are {}</source>
        <translation>没有名为“{}”的方法。可用的方法有 {}</translation>
    </message>
    <message>
        <source>only static quantization has calibrated ranges</source>
        <translation>只有静态量化才有校准得到的范围</translation>
    </message>
    <message>
        <source>The method &apos;{}&apos; is called &apos;{}&apos; in a recipe</source>
        <translation>方法“{}”在配方中名为“{}”</translation>
    </message>
    <message>
        <source>The method {} was asked for but not applied, because {}.</source>
        <translation>已要求使用方法 {}，但未能应用，因为{}。</translation>
    </message>
    <message>
        <source>No repairs beyond ranges, since there is no float result to measure them on</source>
        <translation>没有可供评判的浮点结果，因此不做范围以外的修复</translation>
    </message>
    <message>
        <source>GPTQ looked at fewer positions in {}, to stay within {} of input values for each.</source>
        <translation>GPTQ 在 {}中使用了较少的位置，以使每层的输入值不超过 {}。</translation>
    </message>
    <message>
        <source>Values cannot be rounded to {} without an encoding</source>
        <translation>没有编码就无法将数值舍入为 {}</translation>
    </message>
    <message>
        <source>Mean of squares</source>
        <translation>均方</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>门控</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差连接</translation>
    </message>
    <message>
        <source>This needs samples, and there are none</source>
        <translation>此操作需要样本，但目前没有样本</translation>
    </message>
    <message>
        <source>Looking for causes</source>
        <translation>正在查找原因</translation>
    </message>
    <message>
        <source>{} Export with repairs (--with-repairs) to hand those over too.</source>
        <translation>{}导出时附带修复（--with-repairs）即可一并交付。</translation>
    </message>
    <message>
        <source>What the methods that were asked for do to ranges and weights is not in this file. That takes full encodings from samples.</source>
        <translation>所要求的方法对范围和权重的改动不在此文件中。这需要由样本得到的完整编码。</translation>
    </message>
    <message>
        <source>There is no sensitivity for {}, because their channels have other scales in this file.</source>
        <translation>{} 没有敏感度，因为其通道在此文件中的尺度不同。</translation>
    </message>
    <message>
        <source>Tuning left out {}, because their float results would take over {}.</source>
        <translation>调优跳过了 {}，因为其浮点结果将超过 {}。</translation>
    </message>
    <message>
        <source>This needs calibration samples</source>
        <translation>此操作需要校准样本</translation>
    </message>
    <message>
        <source>The picture options would have no effect, because the samples are not images: {}</source>
        <translation>样本不是图片，图片选项不起作用：{}</translation>
    </message>
    <message>
        <source>The methods that the recipe asks for need calibration samples. Give --data PATH</source>
        <translation>配方要求的方法需要校准样本。请提供 --data PATH</translation>
    </message>
    <message>
        <source>The methods that the recipe asks for need calibration samples</source>
        <translation>配方要求的方法需要校准样本</translation>
    </message>
    <message>
        <source>The effort {} tries repairs on some calibration samples, and there are none</source>
        <translation>力度 {} 会在部分校准样本上尝试修复，但目前没有样本</translation>
    </message>
    <message>
        <source>Sensitive nodes</source>
        <translation>敏感节点</translation>
    </message>
    <message>
        <source>the model has no block of the kind &apos;{}&apos;</source>
        <translation>模型中没有种类为“{}”的结构块</translation>
    </message>
    <message>
        <source>Held-out (or held-back) samples take no part in calibration, so they show how the model does on new data.</source>
        <translation>留出样本不参与校准，因此能反映模型在新数据上的表现。</translation>
    </message>
    <message>
        <source>{} (audio at {} Hz, {})</source>
        <translation>{}（{} Hz 音频，{}）</translation>
    </message>
    <message>
        <source>it holds no audio</source>
        <translation>不含音频</translation>
    </message>
    <message>
        <source>{} (images as {})</source>
        <translation>{}（图片：{}）</translation>
    </message>
    <message>
        <source>the {} images from {}</source>
        <translation>从 {1} 起的 {0} 张图片</translation>
    </message>
    <message>
        <source>this program cannot decode images</source>
        <translation>此程序无法解码图片</translation>
    </message>
    <message>
        <source>images fill one input, but the model has {}. Use .npz files</source>
        <translation>图片只能填充一个输入，但模型有 {} 个。请使用 .npz 文件</translation>
    </message>
    <message>
        <source>in that layout, the input &apos;{}&apos; has {} channels, and images have 1 or 3</source>
        <translation>按该布局，输入“{}”有 {} 个通道，而图片只有 1 或 3 个</translation>
    </message>
    <message numerus="yes">
        <source>{} held-out samples</source>
        <translation>
            <numerusform>{} 个留出样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples to measure on (a fifth of --data is held out, up to 32)</source>
        <translation>用于测量的样本（从 --data 中留出五分之一，最多 32 个）</translation>
    </message>
    <message>
        <source>Cut audio into frames of N values (as the model or the file has it)</source>
        <translation>将音频切分为每帧 N 个值（取决于模型或文件）</translation>
    </message>
    <message>
        <source>{} is also asked for with --method</source>
        <translation>同时又用 --method 要求了 {}</translation>
    </message>
    <message>
        <source>the method {} is named twice</source>
        <translation>方法 {} 出现了两次</translation>
    </message>
    <message>
        <source>Use this method, whatever the effort: {}. Repeatable, or a list with commas</source>
        <translation>无论力度如何都使用此方法：{}。可重复，或用逗号分隔</translation>
    </message>
    <message>
        <source>Never use this method. Repeatable, or a list with commas</source>
        <translation>从不使用此方法。可重复，或用逗号分隔</translation>
    </message>
    <message>
        <source>A top-1 drop needs class scores and labels. Give a labels file, or images in class folders</source>
        <translation>计算 top-1 降幅需要类别得分和标签。请提供标签文件，或按类别文件夹存放的图片</translation>
    </message>
    <message>
        <source>nothing, since there are no samples</source>
        <translation>无，因为没有样本</translation>
    </message>
    <message>
        <source>on {} of the calibration samples. Choose evaluation samples to measure on unseen ones</source>
        <translation>基于校准样本中的 {} 个。请选择评估样本，以便在未见过的样本上测量</translation>
    </message>
    <message>
        <source>{}: as asked for</source>
        <translation>{}：按要求应用</translation>
    </message>
    <message>
        <source>, as asked for</source>
        <translation>，按要求应用</translation>
    </message>
    <message>
        <source>the image is cut short</source>
        <translation>图片不完整</translation>
    </message>
    <message>
        <source>the image has {}×{} pixels, and the limit is {}</source>
        <translation>图片为 {}×{} 像素，而上限为 {}</translation>
    </message>
    <message>
        <source>Cannot write {}: the image is too large</source>
        <translation>无法写入 {}：图片太大</translation>
    </message>
    <message>
        <source>The repairs were tried on {} of the {} samples, because the float results of more would take over {}.</source>
        <translation>修复只在 {1} 个样本中的 {0} 个上试过，因为更多样本的浮点结果将超过 {2}。</translation>
    </message>
    <message>
        <source>Some layers were fitted to {} of the {} samples, because the activations of more would take too much memory.</source>
        <translation>部分层只拟合了 {1} 个样本中的 {0} 个，因为更多样本的激活会占用过多内存。</translation>
    </message>
    <message>
        <source>The latency was not measured, because that would take a second copy of the float model&apos;s weights ({}).</source>
        <translation>未测量延迟，因为这需要再复制一份浮点模型的权重（{}）。</translation>
    </message>
    <message>
        <source>The statistics come from {} different sets of samples, and lack the shards {}. Make all shards with the same --data, --samples, --eval and image options</source>
        <translation>统计数据来自 {} 组不同的样本，且缺少分片 {}。请用相同的 --data、--samples、--eval 和图片选项生成所有分片</translation>
    </message>
    <message>
        <source>The statistics come from {} different sets of samples, and lack the shards {}. Make all shards with the same data settings</source>
        <translation>统计数据来自 {} 组不同的样本，且缺少分片 {}。请用相同的数据设置生成所有分片</translation>
    </message>
    <message>
        <source>Above {} of weights, only the effort best tries repairs beyond ranges</source>
        <translation>权重超过 {} 时，只有力度 best 会尝试范围以外的修复</translation>
    </message>
    <message>
        <source>it cannot apply to {}</source>
        <translation>无法应用于 {}</translation>
    </message>
    <message>
        <source>it has no effect on {}</source>
        <translation>对 {} 不起作用</translation>
    </message>
    <message>
        <source>the automatic rule that would keep its nodes out of 8 bits is switched off</source>
        <translation>使其节点不用 8 位的自动规则已关闭</translation>
    </message>
    <message>
        <source>it needs mse calibration, and the recipe uses {}</source>
        <translation>它需要 mse 校准，而配方使用的是 {}</translation>
    </message>
    <message>
        <source>{}. Give --calibration mse</source>
        <translation>{}。请提供 --calibration mse</translation>
    </message>
    <message>
        <source>There is no sensitivity for {}, because their scales could not be read from this file.</source>
        <translation>{} 没有敏感度，因为无法从此文件读取其尺度。</translation>
    </message>
    <message>
        <source>There is no sensitivity, because no rounded tensor was found in this file.</source>
        <translation>没有敏感度，因为在此文件中未找到被舍入的张量。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node. For blocks, write block:KIND, where the kinds are {}</source>
        <translation>“{}”不匹配任何节点。若要选择结构块，请写 block:种类，种类有 {}</translation>
    </message>
    <message>
        <source>it found nothing to change in this model with these settings</source>
        <translation>在这些设置下，它在此模型中没有找到可改动之处</translation>
    </message>
    <message>
        <source>all that it would change stays in float</source>
        <translation>它要改动的部分都保持浮点</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no kind of block; the kinds are {}</source>
        <translation>“{}”不是结构块的种类；种类有 {}</translation>
    </message>
    <message>
        <source>inspect runs no model, so --provider, --threads and --no-cache have no effect.</source>
        <translation>inspect 不运行模型，因此 --provider、--threads 和 --no-cache 不起作用。</translation>
    </message>
    <message>
        <source>--save-recipe needs a model</source>
        <translation>--save-recipe 需要一个模型</translation>
    </message>
    <message>
        <source>Static quantization needs samples to calibrate on, because {} gives too few of the ranges. Give --data PATH</source>
        <translation>静态量化需要校准样本，因为 {} 给出的范围太少。请指定 --data PATH</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>值为空</translation>
    </message>
    <message>
        <source>{} is given more than once. The last value applies: {}.</source>
        <translation>{} 被指定了多次。以最后一个值为准：{}。</translation>
    </message>
    <message>
        <source>Cannot write {}: its name has to end in that of an image format, such as .png</source>
        <translation>无法写入 {}：文件名必须以图像格式的扩展名结尾，例如 .png</translation>
    </message>
    <message>
        <source>Raising the opset from {} to {} alone changes the output &apos;{}&apos; ({}). 16-bit and 4-bit integers and blocks need that opset, so keep to 8 bits, or export the model with it.</source>
        <translation>仅将 opset 从 {} 提升到 {} 就会改变输出“{}”（{}）。16 位和 4 位整数以及分块需要该 opset，请保持 8 位，或用该 opset 导出模型。</translation>
    </message>
    <message>
        <source>The first node whose result changes is {}.</source>
        <translation>第一个结果发生变化的节点是 {}。</translation>
    </message>
    <message>
        <source>The model draws random numbers in {}. Both models got the same ones here, so the figures show only what quantization changes. The file draws its own.</source>
        <translation>模型在 {} 中生成随机数。这里两个模型使用相同的随机数，因此数值只反映量化带来的变化。写出的文件会自行生成随机数。</translation>
    </message>
    <message>
        <source>There is no top-1 accuracy.</source>
        <translation>没有 top-1 准确率。</translation>
    </message>
    <message>
        <source>The top-1 accuracy leaves out {} of {} samples.</source>
        <translation>top-1 准确率未计入 {1} 个样本中的 {0} 个。</translation>
    </message>
    <message>
        <source>Their weights are computed as the model runs, and are safe only with uint8 activations.</source>
        <translation>它们的权重在模型运行时计算，只有使用 uint8 激活才安全。</translation>
    </message>
    <message>
        <source>A tensor at {} is empty in every sample, as a cache is on the first step. It has no range, so its nodes stay in float.</source>
        <translation>{} 处的一个张量在每个样本中都为空，就像第一步时的缓存。它没有范围，因此其节点保持浮点。</translation>
    </message>
    <message>
        <source>Two results cannot both go to {}. Choose another name for one</source>
        <translation>两个结果不能都写入 {}。请为其中一个另选名称</translation>
    </message>
    <message>
        <source>The model has changed while it was in use: {} is no longer as it was read.</source>
        <translation>模型在使用期间发生了变化：{} 已与读取时不同。</translation>
    </message>
    <message>
        <source>{} Run the command again</source>
        <translation>{} 请重新运行该命令</translation>
    </message>
    <message>
        <source>{} Reload it</source>
        <translation>{} 请重新加载</translation>
    </message>
    <message>
        <source>There is no folder for temporary files: {}. Set TMPDIR to a folder that you can write to</source>
        <translation>没有用于临时文件的文件夹：{}。请将 TMPDIR 设为可写的文件夹</translation>
    </message>
    <message>
        <source>. Nearest: {}</source>
        <translation>。最接近的：{}</translation>
    </message>
    <message>
        <source>Protecting these nodes was not enough, because they amplify the error that reaches them: &apos;{}&apos; goes in with {}, and &apos;{}&apos; comes out with {}.</source>
        <translation>保护这些节点还不够，因为它们会放大传入的误差：“{}”输入时为 {}，而“{}”输出时为 {}。</translation>
    </message>
    <message>
        <source>The angles span {:.3g} radians, which makes an 8-bit step {:.2g}.</source>
        <translation>角度跨度为 {:.3g} 弧度，因此 8 位步长为 {:.2g}。</translation>
    </message>
    <message>
        <source>{} ends a spectrogram. In 8 bits, all but the loudest frequencies round to zero before it.</source>
        <translation>{} 是频谱图的最后一步。在 8 位下，除最响的频率外，其余都会在它之前被舍入为零。</translation>
    </message>
    <message>
        <source>{} takes a computed angle. The rounding error of that angle would reach the result in full.</source>
        <translation>{} 接收计算得到的角度。该角度的舍入误差会全部传到结果中。</translation>
    </message>
    <message>
        <source>It computes from constants, and storing its result would not make the file smaller.</source>
        <translation>它由常量计算得出，存储其结果不会使文件变小。</translation>
    </message>
    <message>
        <source>Its constant is not a weight that can be stored as integers.</source>
        <translation>它的常量不是可以存储为整数的权重。</translation>
    </message>
    <message>
        <source>{} in {}: {}</source>
        <translation>{1} 中的 {0}：{2}</translation>
    </message>
    <message>
        <source>{:.0f}% of the weights stay in float ({} of {}), so the file shrinks less than it could.</source>
        <translation>{:.0f}% 的权重仍为浮点（{} / {}），因此文件未能充分缩小。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; runs from {:.3g} to {:.3g}. As {}, the override covers {:.3g} to {:.3g}, which leaves {}.</source>
        <translation>“{}”的范围是 {:.3g} 到 {:.3g}。作为 {}，该覆盖只涵盖 {:.3g} 到 {:.3g}，结果只剩 {}。</translation>
    </message>
    <message>
        <source>The numbers in the override of {} do not fit the weight, and ruin it.</source>
        <translation>{} 的覆盖中的数值与权重不符，并会破坏它。</translation>
    </message>
    <message>
        <source>Remove the override</source>
        <translation>移除覆盖</translation>
    </message>
    <message>
        <source>These symmetric entries have the offset 0, so their range starts at zero, as AIMET reads them: {}.</source>
        <translation>这些对称条目的偏移为 0，因此按照 AIMET 的读法，其范围从零开始：{}。</translation>
    </message>
    <message>
        <source>Skipped {} that TensorRT adds itself: {}.</source>
        <translation>已跳过 TensorRT 自行添加的 {}：{}。</translation>
    </message>
    <message>
        <source>Skipped {} with the range 0: {}.</source>
        <translation>已跳过范围为 0 的 {}：{}。</translation>
    </message>
    <message>
        <source>The model has no such {}{}.</source>
        <translation>模型中没有这样的{}{}。</translation>
    </message>
    <message>
        <source>{} has no ranges for {}, and there are no calibration samples. Left in float, as TensorRT does: {}.</source>
        <translation>{} 缺少 {} 的范围，且没有校准样本。与 TensorRT 一样保持浮点：{}。</translation>
    </message>
    <message>
        <source>A file of precisions only holds no ranges and no weights, so the effort {} has no effect.</source>
        <translation>仅含精度的文件不包含范围和权重，因此力度 {} 不起作用。</translation>
    </message>
    <message>
        <source>The other tool chooses the scales for a file of precisions only, so the full range has no effect.</source>
        <translation>对于仅含精度的文件，缩放因子由另一个工具选择，因此全范围不起作用。</translation>
    </message>
    <message>
        <source>&apos;16&apos; could be float16 or int16. Say which</source>
        <translation>“16”可能是 float16 或 int16。请指明是哪一个</translation>
    </message>
    <message>
        <source>the tensor does not hold one string for each of its elements</source>
        <translation>该张量并非每个元素都有一个字符串</translation>
    </message>
    <message>
        <source>{} has changed since calibration, so the ranges are those of the earlier samples.</source>
        <translation>{} 在校准后发生了变化，因此范围来自之前的样本。</translation>
    </message>
    <message>
        <source>{} Run the command again.</source>
        <translation>{} 请重新运行该命令。</translation>
    </message>
    <message>
        <source>{} File &gt; Reload calibrates again.</source>
        <translation>{} 使用“文件 &gt; 重新加载”可重新校准。</translation>
    </message>
    <message>
        <source>{} holds the value {:g} in &apos;{}&apos;, far beyond all others. If it stands for a missing value, replace it or leave the sample out.</source>
        <translation>{0} 在“{2}”中含有值 {1:g}，远超其他所有值。如果它表示缺失值，请替换它或去掉该样本。</translation>
    </message>
    <message>
        <source>{:g}% of that input&apos;s values are between -{:g} and {:g}.</source>
        <translation>该输入 {:g}% 的值介于 -{:g} 和 {:g} 之间。</translation>
    </message>
    <message>
        <source>The job has no path to write its result to</source>
        <translation>该任务没有用于写入结果的路径</translation>
    </message>
    <message>
        <source>Cannot write {}: the result is an ONNX file, and ONNX Runtime would take this name for its own format. End the name in .onnx, and convert the file with ONNX Runtime&apos;s convert_onnx_models_to_ort</source>
        <translation>无法写入 {}：结果是 ONNX 文件，而 ONNX Runtime 会把这个名称当作它自己的格式。请以 .onnx 结尾，再用 ONNX Runtime 的 convert_onnx_models_to_ort 转换该文件</translation>
    </message>
    <message>
        <source>{} has changed since it was read. The results are those of the model as it was.</source>
        <translation>{} 在读取后发生了变化。结果对应的是变化前的模型。</translation>
    </message>
    <message>
        <source>No integer kernel takes it as it is, so it computes in float, on weights that are stored as {}.</source>
        <translation>没有整数内核能直接处理它，因此它以浮点计算，权重存储为 {}。</translation>
    </message>
    <message>
        <source>So it computes in float, on weights that are stored as {}.</source>
        <translation>因此它以浮点计算，权重存储为 {}。</translation>
    </message>
    <message>
        <source>Its table or weight is too small to be worth rounding.</source>
        <translation>它的表或权重太小，不值得舍入。</translation>
    </message>
    <message>
        <source>It computes in {}, and only float32 can be quantized. Export the model in float32.</source>
        <translation>它以 {} 计算，而只有 float32 可以量化。请以 float32 导出模型。</translation>
    </message>
    <message>
        <source>It computes the angle of a Sin or Cos, which would pass on all of that angle&apos;s rounding error.</source>
        <translation>它计算 Sin 或 Cos 的角度，该角度的舍入误差会被全部传递下去。</translation>
    </message>
    <message>
        <source>Spectrograms</source>
        <translation>频谱图</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>The full range has no effect: no weight here is narrowed to keep a CPU from saturating.</source>
        <translation>全范围不起作用：这里没有为防止 CPU 饱和而收窄的权重。</translation>
    </message>
    <message>
        <source>The weight type {} has no effect on {}: without an integer kernel, weights have as many bits as their node&apos;s precision.</source>
        <translation>权重类型 {} 对 {} 不起作用：没有整数内核时，权重的位数与其节点的精度相同。</translation>
    </message>
    <message>
        <source>Switching off the automatic rule {} has no effect: it finds nothing in this model.</source>
        <translation>关闭自动规则 {} 不起作用：它在此模型中没有找到任何内容。</translation>
    </message>
    <message>
        <source>there is no such tensor{}</source>
        <translation>没有这样的张量{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lacks a precision behind an = sign, as in &apos;{}={}&apos;</source>
        <translation>“{}”缺少等号后的精度，例如“{}={}”</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node</source>
        <translation>“{}”不匹配任何节点</translation>
    </message>
    <message>
        <source>the node &apos;{}&apos; draws {} samples, and from 1 to {} can be measured</source>
        <translation>节点“{}”抽取 {} 个样本，而可测量的数量为 1 到 {}</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Cannot write temporary files in {}: {}. Set TMPDIR to a folder that you can write to</source>
        <translation>无法在 {} 中写入临时文件：{}。请将 TMPDIR 设为可写的文件夹</translation>
    </message>
    <message>
        <source>its If, Loop and Scan are nested more than {} levels deep, and the time that ONNX Runtime takes to load a model doubles with each level</source>
        <translation>它的 If、Loop 和 Scan 嵌套超过 {} 层，而 ONNX Runtime 加载模型的时间每增加一层就会翻倍</translation>
    </message>
    <message>
        <source>{} has {} rows, so it is taken for a stack and measured one row at a time. To measure batches, save each in a file of its own, with up to {} rows.</source>
        <translation>{} 有 {} 行，因此被视为样本堆叠并逐行测量。要测量批次，请将每个批次存为单独的文件，最多 {} 行。</translation>
    </message>
    <message>
        <source>Each file is measured as one batch, such as the {} rows of {}. To measure the rows one at a time, give the arrays an extra second axis of size 1.</source>
        <translation>每个文件作为一个批次测量，例如 {1} 的 {0} 行。要逐行测量，请给数组增加一个大小为 1 的第二轴。</translation>
    </message>
    <message>
        <source>it is cut short, or does not say how long it is</source>
        <translation>它被截断，或未说明自身长度</translation>
    </message>
    <message>
        <source>it cannot be resampled from {} Hz to {} Hz. Rates may be from {} to {} Hz</source>
        <translation>无法从 {} Hz 重采样到 {} Hz。采样率须在 {} 到 {} Hz 之间</translation>
    </message>
    <message>
        <source>it cannot be resampled: {}</source>
        <translation>无法重采样：{}</translation>
    </message>
    <message>
        <source>{}: resampled {} to {} Hz.</source>
        <translation>{}：已将 {} 重采样到 {} Hz。</translation>
    </message>
    <message>
        <source>{}: the audio is used at its own rate of {} Hz, and many models take 16000 Hz.</source>
        <translation>{}：音频按其自身的采样率 {} Hz 使用，而许多模型需要 16000 Hz。</translation>
    </message>
    <message>
        <source>{} Give the model&apos;s rate with --rate.</source>
        <translation>{} 请用 --rate 指定模型的采样率。</translation>
    </message>
    <message>
        <source>{} Set the model&apos;s rate in the data dialog.</source>
        <translation>{} 请在数据对话框中设置模型的采样率。</translation>
    </message>
    <message>
        <source>Give the model&apos;s rate with --rate, and all are resampled to it</source>
        <translation>请用 --rate 指定模型的采样率，所有文件都会重采样到该采样率</translation>
    </message>
    <message>
        <source>Set the model&apos;s rate, and all are resampled to it</source>
        <translation>请设置模型的采样率，所有文件都会重采样到该采样率</translation>
    </message>
    <message>
        <source>it is sampled at {} Hz, but the files before it at {} Hz. {}</source>
        <translation>它的采样率为 {} Hz，而之前的文件为 {} Hz。{}</translation>
    </message>
    <message>
        <source>{}: it names both {} and {} for one input. Keep to one kind of sample</source>
        <translation>{}：它为同一个输入同时列出了 {} 和 {}。请只使用一种样本</translation>
    </message>
    <message>
        <source>The model takes grey images, so putting blue first has no effect.</source>
        <translation>模型接收灰度图像，因此蓝色优先不起作用。</translation>
    </message>
    <message>
        <source>The images keep their own size, so stretching and the interpolation have no effect.</source>
        <translation>图像保持原有尺寸，因此拉伸和插值不起作用。</translation>
    </message>
    <message>
        <source>line {} (&apos;{}&apos;)</source>
        <translation>第 {} 行（“{}”）</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>第 {} 列</translation>
    </message>
    <message>
        <source>{} does not end in a class number</source>
        <translation>{} 不以类别编号结尾</translation>
    </message>
    <message>
        <source>{} has no class number in column {}</source>
        <translation>{} 的第 {} 列没有类别编号</translation>
    </message>
    <message>
        <source>{} has no class</source>
        <translation>{} 没有类别</translation>
    </message>
    <message>
        <source>its class &apos;{}&apos; is not in {}</source>
        <translation>它的类别“{}”不在 {} 中</translation>
    </message>
    <message>
        <source>Use class numbers, or put a file classes.txt beside it, with a line for each class in the model&apos;s order</source>
        <translation>请使用类别编号，或在旁边放一个 classes.txt 文件，按模型的顺序每行写一个类别</translation>
    </message>
    <message>
        <source>{}: the folders {} are splits of the data, not classes</source>
        <translation>{}：文件夹 {} 是数据的划分，不是类别</translation>
    </message>
    <message>
        <source>{}: its classes are names, such as &apos;{}&apos;, and the float model has them neither in the alphabet&apos;s order nor in the file&apos;s. {}</source>
        <translation>{}：它的类别是名称，例如“{}”，而浮点模型的类别顺序既不是字母顺序，也不是文件中的顺序。{}</translation>
    </message>
    <message>
        <source>{}: its classes are numbered {}.</source>
        <translation>{}：其类别编号为 {}。</translation>
    </message>
    <message>
        <source>{} has no label for {}. {}</source>
        <translation>{} 没有 {} 的标签。{}</translation>
    </message>
    <message>
        <source>{} has no label for {}; a line should give its name and then its class number, or headings such as &apos;file&apos; and &apos;label&apos; should say which column is which</source>
        <translation>{} 没有 {} 的标签；每行应先写名称再写类别编号，或者用“file”和“label”等标题说明各列的含义</translation>
    </message>
    <message>
        <source>it has {} folders, but the model has {} classes</source>
        <translation>它有 {} 个文件夹，但模型有 {} 个类别</translation>
    </message>
    <message>
        <source>{} hidden</source>
        <translation>{} 个隐藏文件</translation>
    </message>
    <message>
        <source>{} without an extension</source>
        <translation>{} 个无扩展名</translation>
    </message>
    <message numerus="yes">
        <source>{} links to folders that are listed already</source>
        <translation>
            <numerusform>{} 个指向已列出文件夹的链接</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} arrays in subfolders</source>
        <translation>
            <numerusform>{} 个子文件夹中的数组</numerusform>
        </translation>
    </message>
    <message>
        <source>and others</source>
        <translation>及其他</translation>
    </message>
    <message>
        <source>Unpack the archive, and give its folder</source>
        <translation>请解压该压缩包，并指定其文件夹</translation>
    </message>
    <message>
        <source>Save frames of the video as images, or its sound as WAV</source>
        <translation>请将视频帧保存为图像，或将其声音保存为 WAV</translation>
    </message>
    <message>
        <source>Convert the audio to WAV or FLAC</source>
        <translation>请将音频转换为 WAV 或 FLAC</translation>
    </message>
    <message>
        <source>Convert the images to PNG or JPEG</source>
        <translation>请将图像转换为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>Load the tensors in Python, and save them with numpy.savez, with an array for each input</source>
        <translation>请在 Python 中加载这些张量，并用 numpy.savez 保存，每个输入一个数组</translation>
    </message>
    <message>
        <source>If the files hold the input&apos;s values and nothing else, rename them to .raw</source>
        <translation>如果这些文件只包含输入的值，请将其重命名为 .raw</translation>
    </message>
    <message>
        <source>{}: found no samples, because the folder is empty</source>
        <translation>{}：未找到样本，因为文件夹为空</translation>
    </message>
    <message>
        <source>{}: found no samples, only files of another kind ({}). {}</source>
        <translation>{}：未找到样本，只有其他类型的文件（{}）。{}</translation>
    </message>
    <message>
        <source>{}: used {}, and skipped {} ({}).</source>
        <translation>{}：使用了 {}，跳过了 {} 个（{}）。</translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which are never loaded. Save plain arrays with numpy.savez, and text with astype(str)</source>
        <translation>它包含 pickle 序列化的 Python 对象，这类对象不会被加载。请用 numpy.savez 保存普通数组，文本请使用 astype(str)</translation>
    </message>
    <message>
        <source>array &apos;{}&apos;: {}</source>
        <translation>数组“{}”：{}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has a fixed size, {}, so images cannot be given a side of {}. Leave the size out</source>
        <translation>输入“{}”的尺寸固定为 {}，因此图像的边长不能设为 {}。请不要指定尺寸</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; takes strings, which cannot be made up. Give real samples, as .npz files with NumPy&apos;s strings</source>
        <translation>输入“{}”接收字符串，无法凭空生成。请提供真实样本，即含 NumPy 字符串的 .npz 文件</translation>
    </message>
    <message>
        <source>. That is exactly the size of float64, NumPy&apos;s default. Save the values with astype(&apos;float32&apos;)</source>
        <translation>。这正好是 NumPy 默认的 float64 的大小。请用 astype(&apos;float32&apos;) 保存这些值</translation>
    </message>
    <message>
        <source>. That is exactly the size of 16-bit values. Convert them to float32</source>
        <translation>。这正好是 16 位值的大小。请将其转换为 float32</translation>
    </message>
    <message>
        <source>. That is exactly one byte for each value, as in an image. Normalize them, and save them as float32</source>
        <translation>。这正好是每个值一个字节，就像图像一样。请先归一化，再保存为 float32</translation>
    </message>
    <message>
        <source>{} is read as float32 of the shape {}, but its bytes look like float64, NumPy&apos;s default. If so, every figure is wrong. Save the values with astype(&apos;float32&apos;).</source>
        <translation>{} 按形状为 {} 的 float32 读取，但其字节看起来像 NumPy 默认的 float64。若是如此，所有数值都是错误的。请用 astype(&apos;float32&apos;) 保存这些值。</translation>
    </message>
    <message>
        <source>read as float32 it holds NaN, and its bytes look like float64, NumPy&apos;s default. Save the values with astype(&apos;float32&apos;)</source>
        <translation>按 float32 读取时它含有 NaN，且其字节看起来像 NumPy 默认的 float64。请用 astype(&apos;float32&apos;) 保存这些值</translation>
    </message>
    <message>
        <source>float32 or as {}</source>
        <translation>float32 或 {}</translation>
    </message>
    <message>
        <source>its {} bytes do not fit the input &apos;{}&apos; ({}), as {}{}</source>
        <translation>它的 {0} 字节按 {3} 读取时与输入“{1}”（{2}）不符{4}</translation>
    </message>
    <message>
        <source>A frame and a hop would have no effect, because the samples are not audio</source>
        <translation>帧长和步长不会起作用，因为样本不是音频</translation>
    </message>
    <message>
        <source>A rate would have no effect, because the samples are not audio</source>
        <translation>采样率不会起作用，因为样本不是音频</translation>
    </message>
    <message>
        <source>The layout of .raw files would have no effect, because there are none</source>
        <translation>.raw 文件的布局不会起作用，因为没有这类文件</translation>
    </message>
    <message>
        <source>The labels have no names, so they go with the files in the order of their numbers: 2 before 10.</source>
        <translation>标签没有名称，因此按文件编号的顺序对应：2 在 10 之前。</translation>
    </message>
    <message>
        <source>Resample audio to this rate (that of an input such as sr, or the files&apos; own)</source>
        <translation>将音频重采样到此采样率（默认取 sr 等输入的值，或文件自身的采样率）</translation>
    </message>
    <message>
        <source>One scale for each channel of a weight, as is the default</source>
        <translation>权重的每个通道一个缩放因子（默认）</translation>
    </message>
    <message>
        <source>{} is left as it is, because it cannot be read as a project: {}</source>
        <translation>{} 保持不变，因为无法将其作为项目读取：{}</translation>
    </message>
    <message numerus="yes">
        <source>{} fused layers</source>
        <translation>
            <numerusform>{} 个融合层</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote {} out in standard operators.</source>
        <translation>已将 {} 展开为标准算子。</translation>
    </message>
    <message>
        <source>{} ms, {:.2f}× the float model&apos;s {} ms on one thread of this {}{}</source>
        <translation>{0} ms，是浮点模型 {2} ms 的 {1:.2f}×，在此 {3} 的单个线程上{4}</translation>
    </message>
    <message>
        <source>the picture cannot be decoded: {}. For values that are not 8-bit or 16-bit pixels, use .npy files</source>
        <translation>无法解码该图像：{}。对于不是 8 位或 16 位像素的值，请使用 .npy 文件</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>它没有像素</translation>
    </message>
    <message>
        <source>{} to measure on. With --eval PATH, all samples would be used to calibrate</source>
        <translation>{} 用于测量。若指定 --eval PATH，所有样本都将用于校准</translation>
    </message>
    <message>
        <source>{} will hold a recipe, though its name is that of a project. Only the window starts a project.</source>
        <translation>{} 将保存配方，尽管其名称是项目文件的名称。只有窗口才能新建项目。</translation>
    </message>
    <message>
        <source> {} also rounds its input to 8 bits, which is not simulated.</source>
        <translation> {} 还会把输入舍入到 8 位，而这一点未被模拟。</translation>
    </message>
    <message>
        <source>It computes in float and is no layer, so its constant stays float too.</source>
        <translation>它以浮点计算且不是层，因此其常量也保持浮点。</translation>
    </message>
    <message>
        <source>both {} and {} could hold the classes. Give only the right one the heading &apos;label&apos;</source>
        <translation>{} 和 {} 都可能是类别列。请只给正确的一列加上标题“label”</translation>
    </message>
    <message>
        <source>{} and {} give one sample two different classes</source>
        <translation>{} 和 {} 给同一个样本指定了两个不同的类别</translation>
    </message>
    <message>
        <source>It has no row for {} of the {} samples</source>
        <translation>{1} 个样本中有 {0} 个没有对应的行</translation>
    </message>
    <message>
        <source>it names no files, and its index is out of order at {}. Sort it by the index, or add a column with the files&apos; names</source>
        <translation>它没有列出文件，且其索引在 {} 处顺序错乱。请按索引排序，或添加一列文件名</translation>
    </message>
    <message>
        <source>it is JSON. Save the labels as CSV, with a column of files and one of classes</source>
        <translation>它是 JSON。请将标签保存为 CSV，一列为文件，一列为类别</translation>
    </message>
    <message>
        <source>It names none of the samples or their folders. Its last row is {}</source>
        <translation>它没有列出任何样本或其文件夹。最后一行是 {}</translation>
    </message>
    <message>
        <source>it is a spreadsheet&apos;s own file. Save it as CSV</source>
        <translation>它是电子表格软件的专有文件。请另存为 CSV</translation>
    </message>
    <message>
        <source>{} The float model&apos;s answers do not bear that out. If it has another order, list the classes in a file classes.txt in that folder.</source>
        <translation>{} 浮点模型的结果与此不符。如果模型的类别顺序不同，请在该文件夹的 classes.txt 文件中列出类别。</translation>
    </message>
    <message>
        <source>{} has no label for {}: {} has no class</source>
        <translation>{} 没有 {} 的标签：{} 没有类别</translation>
    </message>
    <message>
        <source>it spells out {} classes ({}), but the model has {}. {}</source>
        <translation>它写出了 {} 个类别（{}），但模型有 {} 个。{}</translation>
    </message>
    <message>
        <source>it names class {}, but the model&apos;s classes run from 0 to {}. It seems to count from 1</source>
        <translation>它列出了类别 {}，但模型的类别是 0 到 {}。它似乎是从 1 开始计数的</translation>
    </message>
    <message>
        <source>It computes a spectrogram, whose quiet parts would round to zero.</source>
        <translation>它计算频谱图，其中较弱的部分会被舍入为零。</translation>
    </message>
    <message>
        <source>The audio is resampled to {} Hz, but the input &apos;{}&apos; tells the model {:g}.</source>
        <translation>音频被重采样到 {} Hz，但输入“{}”告诉模型的是 {:g}。</translation>
    </message>
    <message>
        <source>The evaluation samples are not neighbours in their stream, so each starts from the float model&apos;s state, and the figures leave out the drift. Measure on all of them to see it.</source>
        <translation>评估样本在其流中并不相邻，因此每个样本都从浮点模型的状态开始，数值未包含漂移。请在全部样本上测量以查看漂移。</translation>
    </message>
    <message>
        <source>{}: its {} lines lead to only {}. Where a path does not exist, the file beside the list that has the same name is taken.</source>
        <translation>{}：它的 {} 行只对应 {}。路径不存在时，会使用列表旁边的同名文件。</translation>
    </message>
    <message>
        <source>Exit with 1 unless every output that is judged reaches this SNR</source>
        <translation>若有参与评判的输出未达到此 SNR，则以 1 退出</translation>
    </message>
    <message>
        <source>Floors to meet at the least cost, a budget to make the most of, or both. --goal is a floor too</source>
        <translation>以最低代价达到的下限、要充分利用的预算，或两者兼有。--goal 也是下限</translation>
    </message>
    <message>
        <source>Every output that is judged reaches this SNR</source>
        <translation>每个参与评判的输出都达到此 SNR</translation>
    </message>
    <message>
        <source>Do not build and measure the model that the file gives</source>
        <translation>不构建、不测量该文件得到的模型</translation>
    </message>
    <message>
        <source>Also list the methods that were tried and not kept</source>
        <translation>同时列出尝试过但未保留的方法</translation>
    </message>
    <message>
        <source>tune needs a floor such as --min-snr DB or --goal &apos;box_f1&gt;=0.97&apos;, or a budget such as --max-latency RATIO</source>
        <translation>tune 需要下限（如 --min-snr DB 或 --goal &apos;box_f1&gt;=0.97&apos;）或预算（如 --max-latency RATIO）</translation>
    </message>
    <message>
        <source>This command compares no outputs, so --task, --goal and --metric-command have no effect.</source>
        <translation>此命令不比较输出，因此 --task、--goal 和 --metric-command 不起作用。</translation>
    </message>
    <message>
        <source>With --no-measure, a goal is not checked, and evaluation options only decide what is held out of calibration.</source>
        <translation>使用 --no-measure 时不检查目标，评估选项只决定哪些样本不参与校准。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Keep the result: -o FILE writes the model, and --save-recipe FILE its marks.</source>
        <translation>保留结果：-o FILE 写出模型，--save-recipe FILE 保存其标记。</translation>
    </message>
    <message>
        <source>That is the model which this file gives. Quantscope&apos;s own is {}.</source>
        <translation>这是该文件得到的模型。Quantscope 自己的模型为{}。</translation>
    </message>
    <message>
        <source>--with-repairs hands over the repaired weights too, and then it is {}.</source>
        <translation>--with-repairs 会一并交付修复后的权重，届时为{}。</translation>
    </message>
    <message>
        <source>The task&apos;s loss, as an SNR, with one node or module quantized alone, the worst first:
</source>
        <translation>仅量化一个节点或模块时的任务损失（以 SNR 表示），最差的在前：
</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>有所下降</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; cannot be compared, or is not finite</source>
        <translation>{}：“{}”无法比较，或不是有限值</translation>
    </message>
    <message>
        <source>{}: {}. A goal for it would decide the verdict.</source>
        <translation>{}：{}。为它设定目标即可决定结论。</translation>
    </message>
    <message>
        <source>{}: nothing was measured.</source>
        <translation>{}：未进行任何测量。</translation>
    </message>
    <message>
        <source>{}: {} cannot be compared with the float model&apos;s.</source>
        <translation>{}：{} 无法与浮点模型比较。</translation>
    </message>
    <message>
        <source>{}: the goal {} cannot be checked, because that figure could not be measured.</source>
        <translation>{}：无法检查目标 {}，因为该指标未能测得。</translation>
    </message>
    <message>
        <source>{} against the float model&apos;s {}</source>
        <translation>{}，浮点模型为 {}</translation>
    </message>
    <message>
        <source>Good means {}.</source>
        <translation>良好的标准是{}。</translation>
    </message>
    <message>
        <source>That meets the goal of {}.</source>
        <translation>已达到目标（{}）。</translation>
    </message>
    <message>
        <source>That misses the goal of {}.</source>
        <translation>未达到目标（{}）。</translation>
    </message>
    <message>
        <source>The samples are too few to be sure: on others, the {} could be anywhere from {} to {}.</source>
        <translation>样本太少，尚不能确定：换一批样本，{}可能在 {} 到 {} 之间。</translation>
    </message>
    <message>
        <source>Also: {}.</source>
        <translation>另外：{}。</translation>
    </message>
    <message>
        <source>This leaves out {}, which cannot be compared.</source>
        <translation>其中不含无法比较的 {}。</translation>
    </message>
    <message>
        <source>The float model finds no object with a score of {:g} or more in these samples, so there is no box F1. Check the pre-processing, and use images that show its objects.</source>
        <translation>浮点模型在这些样本中未找到得分不低于 {:g} 的目标，因此没有检测框 F1。请检查预处理，并使用包含其目标的图像。</translation>
    </message>
    <message>
        <source> In &apos;{}&apos;, channel {} reaches {:.3g}, where nine in ten stay under {:.3g}.</source>
        <translation> 在“{}”中，通道 {} 达到 {:.3g}，而九成通道低于 {:.3g}。</translation>
    </message>
    <message>
        <source>Most of the error comes from {}.</source>
        <translation>大部分误差来自 {}。</translation>
    </message>
    <message>
        <source>The error is spread over many nodes. The largest parts come from {}.</source>
        <translation>误差分散在许多节点上，其中最大的部分来自 {}。</translation>
    </message>
    <message>
        <source>No rounded tensor explains the error at &apos;{}&apos;. It comes from float16, or from other weights or operators in the file.</source>
        <translation>没有哪个被舍入的张量能解释“{}”处的误差。它来自 float16，或文件中不同的权重或算子。</translation>
    </message>
    <message>
        <source>The likeliest source of the error is &apos;{}&apos; at {}, which is rounded most coarsely.</source>
        <translation>最可能的误差来源是“{}”（位于 {}），它的舍入最粗。</translation>
    </message>
    <message>
        <source>{} and the other sensitive nodes cause much of the error in 8 bits.</source>
        <translation>在 8 位下，{} 及其他敏感节点造成了很大一部分误差。</translation>
    </message>
    <message>
        <source>Give samples with --data or --eval, to measure the model.</source>
        <translation>请用 --data 或 --eval 提供样本以测量模型。</translation>
    </message>
    <message>
        <source>Choose samples, to measure the model.</source>
        <translation>请选择样本以测量模型。</translation>
    </message>
    <message>
        <source>Say what the outputs are for with --task, or judge the model with --metric-command.</source>
        <translation>请用 --task 说明各输出的用途，或用 --metric-command 评判模型。</translation>
    </message>
    <message>
        <source>Choose a role for each output, or give a metric of your own.</source>
        <translation>请为每个输出选择角色，或提供自己的指标。</translation>
    </message>
    <message>
        <source>Measure on more samples, to be sure.</source>
        <translation>请在更多样本上测量以确认。</translation>
    </message>
    <message>
        <source>Measure on samples that calibration did not see.</source>
        <translation>请在校准未见过的样本上测量。</translation>
    </message>
    <message>
        <source>Nothing needs repair. Check the model on the target itself.</source>
        <translation>无需修复。请在目标平台上检验该模型。</translation>
    </message>
    <message>
        <source>Nothing needs repair.</source>
        <translation>无需修复。</translation>
    </message>
    <message>
        <source>Use real samples, since random ones say little about the task.</source>
        <translation>请使用真实样本，随机样本难以反映任务。</translation>
    </message>
    <message>
        <source>Give the nodes that the findings name more bits in the other tool, or tune the float model here.</source>
        <translation>请在另一工具中为诊断所指的节点增加位数，或在此处对浮点模型调优。</translation>
    </message>
    <message>
        <source>Run tune with --goal {}, which finds the nodes that need more bits.</source>
        <translation>请运行 tune 并加上 --goal {}，它会找出需要更多位数的节点。</translation>
    </message>
    <message>
        <source>Tune for {}, which finds the nodes that need more bits.</source>
        <translation>请以“{}”为目标调优，这会找出需要更多位数的节点。</translation>
    </message>
    <message>
        <source>Ranges by the task&apos;s loss</source>
        <translation>按任务损失选择范围</translation>
    </message>
    <message>
        <source>Measuring the hand-over</source>
        <translation>正在测量交付结果</translation>
    </message>
    <message>
        <source>The model that this file gives could not be measured: {}.</source>
        <translation>无法测量该文件得到的模型：{}。</translation>
    </message>
    <message>
        <source>The metric command {} comes from a file, so it was not run.</source>
        <translation>指标命令 {} 来自文件，因此未运行。</translation>
    </message>
    <message>
        <source>{} To run it, give it with --metric-command.</source>
        <translation>{} 如需运行，请用 --metric-command 指定。</translation>
    </message>
    <message>
        <source>{} To run it, confirm it under Analysis &gt; Goal.</source>
        <translation>{} 如需运行，请在“分析 &gt; 目标”中确认。</translation>
    </message>
    <message>
        <source>Give --metric-command</source>
        <translation>请指定 --metric-command</translation>
    </message>
    <message>
        <source>Give one under Analysis &gt; Goal</source>
        <translation>请在“分析 &gt; 目标”中指定</translation>
    </message>
    <message>
        <source>The goal {} needs a command that prints the figure. {}</source>
        <translation>目标 {} 需要一条能输出该指标的命令。{}</translation>
    </message>
    <message>
        <source>The goal {} cannot be checked. {}</source>
        <translation>无法检查目标 {}。{}</translation>
    </message>
    <message>
        <source>--task changes a role</source>
        <translation>可用 --task 更改角色</translation>
    </message>
    <message>
        <source>The goal {} fits no output. Their roles are {}, which give {}. {}</source>
        <translation>目标 {} 不适用于任何输出。各输出的角色为 {}，可得到 {}。{}</translation>
    </message>
    <message>
        <source>The goal {} needs labels for the evaluation samples</source>
        <translation>目标 {} 需要评估样本的标签</translation>
    </message>
    <message>
        <source>The goal {} needs samples to measure on</source>
        <translation>目标 {} 需要用于测量的样本</translation>
    </message>
    <message>
        <source>Without samples, the roles of the outputs have no effect.</source>
        <translation>没有样本时，输出的角色不起作用。</translation>
    </message>
    <message>
        <source>The goal {} is not met: {}</source>
        <translation>未达到目标 {}：{}</translation>
    </message>
    <message>
        <source>The goal {} cannot be checked, because these samples give no {}</source>
        <translation>无法检查目标 {}，因为这些样本得不到{}</translation>
    </message>
    <message>
        <source>The goal is not checked, because that takes a float model and its samples.</source>
        <translation>未检查目标，因为这需要浮点模型及其样本。</translation>
    </message>
    <message>
        <source>The text options would have no effect, because the samples are not text: {}</source>
        <translation>样本不是文本，文本选项不会起作用：{}</translation>
    </message>
    <message>
        <source>Running your metric</source>
        <translation>正在运行您的指标</translation>
    </message>
    <message>
        <source>The metric command {} failed with the exit code {}. {}</source>
        <translation>指标命令 {} 失败，退出码为 {}。{}</translation>
    </message>
    <message>
        <source>The metric command {} has to print a number last, but its last line is &apos;{}&apos;</source>
        <translation>指标命令 {} 最后必须输出一个数字，但其最后一行是“{}”</translation>
    </message>
    <message>
        <source>It computes in float, on weights that are stored as {}.</source>
        <translation>它以浮点计算，权重存储为 {}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no metric. The metrics are {}</source>
        <translation>“{}”不是指标。可用的指标有 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation>“{}”不是数字</translation>
    </message>
    <message>
        <source>{} runs from 0 to 1, so write a share such as 0.97, or 97%</source>
        <translation>{} 的范围是 0 到 1，请写成 0.97 或 97% 这样的比例</translation>
    </message>
    <message>
        <source>SNR of the worst group of columns</source>
        <translation>最差列组的 SNR</translation>
    </message>
    <message>
        <source>top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>top-1 drop</source>
        <translation>Top-1 下降</translation>
    </message>
    <message>
        <source>KL</source>
        <translation>KL</translation>
    </message>
    <message>
        <source>box F1</source>
        <translation>检测框 F1</translation>
    </message>
    <message>
        <source>boxes kept</source>
        <translation>保留的框</translation>
    </message>
    <message>
        <source>boxes lost</source>
        <translation>丢失的框</translation>
    </message>
    <message>
        <source>new boxes</source>
        <translation>新增的框</translation>
    </message>
    <message>
        <source>score error</source>
        <translation>得分误差</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>mAP at IoU 0.5</source>
        <translation>IoU 0.5 时的 mAP</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>nearest neighbours kept</source>
        <translation>最近邻保留率</translation>
    </message>
    <message>
        <source>perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>perplexity ratio</source>
        <translation>困惑度之比</translation>
    </message>
    <message>
        <source>mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>SI-SDR</source>
        <translation>SI-SDR</translation>
    </message>
    <message>
        <source>your metric</source>
        <translation>您的指标</translation>
    </message>
    <message>
        <source>{} at most {}</source>
        <translation>{}至多 {}</translation>
    </message>
    <message>
        <source>{} at least {}</source>
        <translation>{}至少 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form METRIC&gt;=VALUE or METRIC&lt;=VALUE. In a shell, put it in quotes</source>
        <translation>“{}”不是 METRIC&gt;=VALUE 或 METRIC&lt;=VALUE 的形式。在 shell 中请加引号</translation>
    </message>
    <message>
        <source>a higher {} is better, so its goal takes &gt;=</source>
        <translation>{} 越高越好，因此其目标应使用 &gt;=</translation>
    </message>
    <message>
        <source>a lower {} is better, so its goal takes &lt;=</source>
        <translation>{} 越低越好，因此其目标应使用 &lt;=</translation>
    </message>
    <message>
        <source>the role {} takes no detail, so leave out &apos;:{}&apos;</source>
        <translation>角色 {} 没有细项，请去掉“:{}”</translation>
    </message>
    <message>
        <source>Next: {}</source>
        <translation>下一步：{}</translation>
    </message>
    <message>
        <source>Methods that were tried and not kept</source>
        <translation>尝试过但未保留的方法</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>On other samples, 19 times out of 20</source>
        <translation>换一批样本，20 次中有 19 次</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} 到 {}</translation>
    </message>
    <message>
        <source>Task figures</source>
        <translation>任务指标</translation>
    </message>
    <message>
        <source>Fix: {}</source>
        <translation>修正：{}</translation>
    </message>
    <message>
        <source>The task&apos;s loss, as an SNR, with only one node or module quantized. Low is harmful.</source>
        <translation>仅量化一个节点或模块时的任务损失（以 SNR 表示）。越低危害越大。</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>{} (audio as Whisper&apos;s log-mel spectrogram, with {} bands)</source>
        <translation>{}（音频转为 Whisper 的对数梅尔谱，{} 个频带）</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; ({}) does not take a spectrogram with {} bands</source>
        <translation>输入“{}”（{}）不接受 {} 个频带的频谱图</translation>
    </message>
    <message>
        <source>Whisper&apos;s spectrogram has a rate and a frame of its own, so leave those two out</source>
        <translation>Whisper 的频谱图有自己的采样率和帧长，请去掉这两项</translation>
    </message>
    <message>
        <source>expected a class number, the centre of a box, its width and its height</source>
        <translation>应为类别编号、框的中心、宽度和高度</translation>
    </message>
    <message>
        <source>YOLO&apos;s labels are shares of the image from 0 to 1, and not pixels</source>
        <translation>YOLO 的标签是 0 到 1 的图像比例，而不是像素</translation>
    </message>
    <message>
        <source>it is not in COCO&apos;s format, which has &apos;images&apos; and &apos;annotations&apos;</source>
        <translation>它不是 COCO 格式，该格式含有 &apos;images&apos; 和 &apos;annotations&apos;</translation>
    </message>
    <message>
        <source>two images are called {}</source>
        <translation>有两张图像都叫 {}</translation>
    </message>
    <message>
        <source>an image needs a width and a height above 0</source>
        <translation>图像的宽度和高度必须大于 0</translation>
    </message>
    <message>
        <source>no image has this id</source>
        <translation>没有图像具有此 id</translation>
    </message>
    <message>
        <source>expected four numbers</source>
        <translation>应为四个数字</translation>
    </message>
    <message>
        <source>{}: it has no file of YOLO&apos;s labels for any image, such as {}.txt</source>
        <translation>{}：其中没有任何图像的 YOLO 标签文件，例如 {}.txt</translation>
    </message>
    <message>
        <source>{} does not list the image {}</source>
        <translation>{} 未列出图像 {}</translation>
    </message>
    <message>
        <source>Read the true boxes from {}.</source>
        <translation>已从 {} 读取真实框。</translation>
    </message>
    <message numerus="yes">
        <source>{} images</source>
        <translation>
            <numerusform>{} 张图像</numerusform>
        </translation>
    </message>
    <message>
        <source>{} has no file for {}, which YOLO takes to show no object.</source>
        <translation>{} 中缺少 {}的文件，YOLO 将其视为不含目标。</translation>
    </message>
    <message>
        <source>Read {} for how to prepare the samples. Your own options win over it.</source>
        <translation>已从 {} 读取样本的预处理方式。您自己的选项优先。</translation>
    </message>
    <message>
        <source>{} --no-preprocessor-config leaves it out.</source>
        <translation>{} 可用 --no-preprocessor-config 忽略它。</translation>
    </message>
    <message>
        <source>The images keep their own size, so a letterbox has no effect.</source>
        <translation>图像保持原有尺寸，因此 letterbox 不起作用。</translation>
    </message>
    <message>
        <source>expected a number from {} to {}</source>
        <translation>应为 {} 到 {} 之间的数</translation>
    </message>
    <message>
        <source>its rescale_factor is not above 0</source>
        <translation>其 rescale_factor 不大于 0</translation>
    </message>
    <message>
        <source>Give one with --tokenizer</source>
        <translation>请用 --tokenizer 指定</translation>
    </message>
    <message>
        <source>Choose one in the data dialog</source>
        <translation>请在数据对话框中选择</translation>
    </message>
    <message>
        <source>{}: text needs a tokenizer, and there is no tokenizer.json beside the model or one folder up. {}</source>
        <translation>{}：文本需要分词器，但模型旁边和上一级文件夹中都没有 tokenizer.json。{}</translation>
    </message>
    <message>
        <source>it asks for other audio features than Whisper&apos;s. Compute those, and save them as .npz</source>
        <translation>它要求的音频特征与 Whisper 的不同。请自行计算并保存为 .npz</translation>
    </message>
    <message>
        <source>a letterbox keeps the whole image and its proportions, so it cannot go with a crop or with stretching</source>
        <translation>letterbox 保留整张图像及其比例，因此不能与裁剪或拉伸同时使用</translation>
    </message>
    <message>
        <source>with a shorter side of {}, it would have more than {} pixels</source>
        <translation>短边为 {} 时，它将超过 {} 个像素</translation>
    </message>
    <message>
        <source>a shorter side of {}</source>
        <translation>短边 {}</translation>
    </message>
    <message>
        <source>{} in a letterbox</source>
        <translation>{}（letterbox）</translation>
    </message>
    <message>
        <source>A spectrogram would have no effect, because the samples are not audio</source>
        <translation>样本不是音频，频谱图不会起作用</translation>
    </message>
    <message>
        <source>There is no mAP. {}.</source>
        <translation>没有 mAP。{}。</translation>
    </message>
    <message>
        <source>the cache &apos;{}&apos; ({}) cannot be left empty, because that takes exactly one open axis besides the batch. Save samples as .npz</source>
        <translation>缓存“{}”（{}）不能留空，因为这要求除批次外恰有一个可变轴。请将样本保存为 .npz</translation>
    </message>
    <message>
        <source>{}: it holds no text</source>
        <translation>{}：其中没有文本</translation>
    </message>
    <message>
        <source>windows of {} tokens</source>
        <translation>{} 个词元的窗口</translation>
    </message>
    <message>
        <source>up to {} tokens each</source>
        <translation>每条至多 {} 个词元</translation>
    </message>
    <message>
        <source>{} (text as {}, by {})</source>
        <translation>{}（文本，{}，使用 {}）</translation>
    </message>
    <message>
        <source>the column {}</source>
        <translation>列 {}</translation>
    </message>
    <message>
        <source>the columns {} and {}</source>
        <translation>列 {} 和 {}</translation>
    </message>
    <message>
        <source>{} (text from {} as {}, by {})</source>
        <translation>{}（文本取自{}，{}，使用 {}）</translation>
    </message>
    <message>
        <source>{}, window {}</source>
        <translation>{}，窗口 {}</translation>
    </message>
    <message>
        <source>{}, line {}</source>
        <translation>{}，第 {} 行</translation>
    </message>
    <message numerus="yes">
        <source>{} texts</source>
        <translation>
            <numerusform>{} 条文本</numerusform>
        </translation>
    </message>
    <message>
        <source>cut {} to {} tokens.</source>
        <translation>已将 {}截断为 {} 个词元。</translation>
    </message>
    <message numerus="yes">
        <source>{} rows</source>
        <translation>
            <numerusform>{} 行</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped {} without text.</source>
        <translation>已跳过没有文本的 {}。</translation>
    </message>
    <message numerus="yes">
        <source>{} tokens</source>
        <translation>
            <numerusform>{} 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>left out {} at the end, too few for another window.</source>
        <translation>末尾的 {}不足一个窗口，已略去。</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; is {}, but text needs a batch of tokens</source>
        <translation>输入“{}”为 {}，但文本需要一批词元</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; takes {} tokens, not {}</source>
        <translation>输入“{}”接受 {} 个词元，而不是 {}</translation>
    </message>
    <message>
        <source>{} leave no room for text beside the tokenizer&apos;s special tokens</source>
        <translation>{}在分词器的特殊词元之外容不下文本</translation>
    </message>
    <message>
        <source>line {} gives no tokens</source>
        <translation>第 {} 行得不到任何词元</translation>
    </message>
    <message>
        <source>{} gives the token {}, but the model knows only {}. It seems to be the tokenizer of another model</source>
        <translation>{} 给出了词元 {}，但模型只认识 {} 个。它似乎是另一个模型的分词器</translation>
    </message>
    <message>
        <source>text does not fill the input &apos;{}&apos;. Give it a constant value, or save samples as .npz</source>
        <translation>文本无法填充输入“{}”。请为它指定常量值，或将样本保存为 .npz</translation>
    </message>
    <message numerus="yes">
        <source>{} cells</source>
        <translation>
            <numerusform>{} 个单元格</numerusform>
        </translation>
    </message>
    <message>
        <source>line {} has {}, but line {} has {}. Put quotes around text that holds the separator</source>
        <translation>第 {} 行有 {}，而第 {} 行有 {} 个。含分隔符的文本请加引号</translation>
    </message>
    <message>
        <source>line {}: a table may have {} columns at most</source>
        <translation>第 {} 行：表格最多只能有 {} 列</translation>
    </message>
    <message>
        <source>It has no headings, and its columns are numbered from 1 to {}</source>
        <translation>它没有表头，各列编号为 1 到 {}</translation>
    </message>
    <message>
        <source>Its columns are {}</source>
        <translation>它的列有 {}</translation>
    </message>
    <message>
        <source>it has no column &apos;{}&apos;. {}</source>
        <translation>它没有“{}”列。{}</translation>
    </message>
    <message>
        <source>Choose one with --text-column</source>
        <translation>请用 --text-column 选择一列</translation>
    </message>
    <message>
        <source>Choose one as the text column</source>
        <translation>请选择一列作为文本列</translation>
    </message>
    <message>
        <source>it is unclear which column holds the text. {}. {}</source>
        <translation>不清楚哪一列是文本。{}。{}</translation>
    </message>
    <message>
        <source>plain text has no columns, so a text column would have no effect</source>
        <translation>纯文本没有列，文本列不会起作用</translation>
    </message>
    <message>
        <source>Calibration samples: .npz, .npy, .raw, audio, images, text, input_list.txt, or a folder for each input</source>
        <translation>校准样本：.npz、.npy、.raw、音频、图像、文本、input_list.txt，或每个输入一个文件夹</translation>
    </message>
    <message>
        <source>text has one column, or two for pairs</source>
        <translation>文本占一列，成对时占两列</translation>
    </message>
    <message>
        <source>The column that holds the text, by heading or by number from 1. Twice for pairs (detected)</source>
        <translation>文本所在的列，用表头或从 1 起的编号指定。成对时指定两次（自动识别）</translation>
    </message>
    <message>
        <source>The truth for the evaluation samples: a table of classes (labels.txt or class folders), or boxes as COCO&apos;s JSON or a folder of YOLO&apos;s text files</source>
        <translation>评估样本的真值：类别表（labels.txt 或类别文件夹），或以 COCO JSON、YOLO 文本文件夹给出的框</translation>
    </message>
    <message>
        <source>Turn audio into Whisper&apos;s spectrogram with N bands (as the model&apos;s shape or configuration says)</source>
        <translation>将音频转为 N 个频带的 Whisper 频谱图（依模型的形状或配置）</translation>
    </message>
    <message>
        <source>The tokenizer.json for text (the one beside the model, or one folder up)</source>
        <translation>用于文本的 tokenizer.json（模型旁边或上一级文件夹中的那个）</translation>
    </message>
    <message>
        <source>Cut each line to N tokens (512), or a decoder&apos;s text into windows of N (256)</source>
        <translation>将每行截断为 N 个词元（512），或将解码器的文本切成长度为 N 的窗口（256）</translation>
    </message>
    <message>
        <source>Do not read the preprocessor_config.json beside the model</source>
        <translation>不读取模型旁边的 preprocessor_config.json</translation>
    </message>
    <message>
        <source>imagenet for its mean, deviation and 224/256 crop; 0-1 or +-1 for pixels in that range; yolo or yolox for their letterboxes</source>
        <translation>imagenet 使用其均值、标准差和 224/256 裁剪；0-1 或 +-1 将像素缩放到该范围；yolo 或 yolox 使用各自的 letterbox</translation>
    </message>
    <message>
        <source>Keep the whole image, and pad it with grey on both sides</source>
        <translation>保留整张图像，并在两侧填充灰色</translation>
    </message>
    <message>
        <source>The same with all padding at the right and the bottom, as in YOLOX</source>
        <translation>同上，但只在右侧和底部填充，与 YOLOX 一致</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; are for the same output. Name each output, as in OUTPUT=ROLE</source>
        <translation>“{}”和“{}”针对同一个输出。请按 OUTPUT=ROLE 的形式指明每个输出</translation>
    </message>
    <message>
        <source>What an output is for: {}. Repeatable (guessed)</source>
        <translation>输出的用途：{}。可重复（自动推测）</translation>
    </message>
    <message>
        <source>Such as &apos;box_f1&gt;=0.97&apos; or &apos;perplexity_ratio&lt;=1.05&apos;. It decides the verdict and the exit code, and tune aims at it. Repeatable</source>
        <translation>例如 &apos;box_f1&gt;=0.97&apos; 或 &apos;perplexity_ratio&lt;=1.05&apos;。它决定结论和退出码，tune 也以它为目标。可重复</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>命令为空</translation>
    </message>
    <message>
        <source>Your own metric, called script in goals: a command that gets a model&apos;s path and prints a number</source>
        <translation>您自己的指标，在目标中称为 script：接收模型路径并输出一个数字的命令</translation>
    </message>
    <message>
        <source>{:.0f} kept, {:.0f} lost, {:.0f} new</source>
        <translation>保留 {:.0f}，丢失 {:.0f}，新增 {:.0f}</translation>
    </message>
    <message>
        <source>class {} instead of {}</source>
        <translation>类别为 {} 而非 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; (not computed)</source>
        <translation>“{}”（未计算）</translation>
    </message>
    <message>
        <source>The output {} cannot have the role {}</source>
        <translation>输出 {} 不能具有角色 {}</translation>
    </message>
    <message>
        <source>The role {} would have no effect, because every output has been given one by name</source>
        <translation>角色 {} 不会起作用，因为每个输出都已按名称指定了角色</translation>
    </message>
    <message>
        <source>any known layout ({})</source>
        <translation>任何已知布局（{}）</translation>
    </message>
    <message>
        <source>the layout {}</source>
        <translation>布局 {}</translation>
    </message>
    <message>
        <source>Boxes and scores in {} were not found among the outputs {}</source>
        <translation>未找到符合{}的框和得分，输出为 {}</translation>
    </message>
    <message>
        <source>The role {} is for &apos;{}&apos;, but the model has no such output. It has {}</source>
        <translation>角色 {} 针对“{}”，但模型没有这个输出。它有 {}</translation>
    </message>
    <message>
        <source>{:.1f}% of the pixels change their class</source>
        <translation>{:.1f}% 的像素改变了类别</translation>
    </message>
    <message>
        <source>{} (float {})</source>
        <translation>{}（浮点 {}）</translation>
    </message>
    <message>
        <source>the tokenizer has no token for &apos;{}&apos;</source>
        <translation>分词器没有“{}”对应的词元</translation>
    </message>
    <message>
        <source>the regular expression &apos;{}&apos; failed: {}</source>
        <translation>正则表达式“{}”失败：{}</translation>
    </message>
    <message>
        <source>the tokenizer makes the text far too long</source>
        <translation>分词器使文本变得过长</translation>
    </message>
    <message>
        <source>only one post-processor may add special tokens</source>
        <translation>只能有一个后处理器添加特殊词元</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not supported in a tokenizer</source>
        <translation>分词器中不支持“{}”</translation>
    </message>
    <message>
        <source>this part of the tokenizer is damaged</source>
        <translation>分词器的这一部分已损坏</translation>
    </message>
    <message>
        <source>a length of {} is too short for the tokenizer&apos;s {} special tokens</source>
        <translation>长度 {} 容不下分词器的 {} 个特殊词元</translation>
    </message>
    <message>
        <source> (single runs gave {:.2f}× to {:.2f}×)</source>
        <translation>（单次运行为 {:.2f}× 到 {:.2f}×）</translation>
    </message>
    <message>
        <source>{} as state (lowest SNR: {})</source>
        <translation>{} 为状态（最低 SNR：{}）</translation>
    </message>
    <message>
        <source>{} as ignored</source>
        <translation>{} 已忽略</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未评判</translation>
    </message>
    <message>
        <source>It is SLOWER than float here, and takes {:.2f}× the time.</source>
        <translation>它在本机上比浮点更慢，耗时为 {:.2f}×。</translation>
    </message>
    <message>
        <source>It is LARGER than float, at {:.2f}× the size.</source>
        <translation>它比浮点更大，大小为 {:.2f}×。</translation>
    </message>
    <message>
        <source>That was measured on RANDOM data.</source>
        <translation>这是在随机数据上测得的。</translation>
    </message>
    <message>
        <source>{} (guessed)</source>
        <translation>{}（推测）</translation>
    </message>
    <message>
        <source>{}: the float model finds no object in these samples.</source>
        <translation>{}：浮点模型在这些样本中未找到任何目标。</translation>
    </message>
    <message>
        <source>The samples are too few to be sure.</source>
        <translation>样本太少，尚不能确定。</translation>
    </message>
    <message>
        <source>give it with --labels</source>
        <translation>用 --labels 指定它</translation>
    </message>
    <message>
        <source>choose it as the labels</source>
        <translation>将它选为标签</translation>
    </message>
    <message>
        <source>A JSON file lies among the images. If it holds their true boxes in COCO&apos;s format, {} to get the mAP.</source>
        <translation>图像旁有一个 JSON 文件。如果其中是 COCO 格式的真实框，请{}，即可得到 mAP。</translation>
    </message>
    <message>
        <source>Choose another goal, since the float model misses this one too.</source>
        <translation>浮点模型也达不到此目标，请另选一个目标。</translation>
    </message>
    <message>
        <source>Check the pre-processing, and use images that show the objects which the model knows.</source>
        <translation>请检查预处理，并使用包含模型所识别对象的图像。</translation>
    </message>
    <message>
        <source>If speed matters more than size, time both models on your own machine before you choose.</source>
        <translation>如果速度比大小更重要，请先在自己的机器上对两个模型计时，再做选择。</translation>
    </message>
    <message>
        <source>No recipe meets the goal. Ask for less, or calibrate on more samples.</source>
        <translation>没有配方能达到目标。请降低要求，或用更多样本校准。</translation>
    </message>
    <message>
        <source>SNR of the objects&apos; further columns</source>
        <translation>对象附加列的 SNR</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form METRIC&gt;=VALUE or METRIC&lt;=VALUE</source>
        <translation>“{}”不是 METRIC&gt;=VALUE 或 METRIC&lt;=VALUE 的形式</translation>
    </message>
    <message>
        <source>{}: its label &apos;{}&apos; is neither the name of a class nor a whole number from 0 up</source>
        <translation>{}：其标签“{}”既不是类别名称，也不是从 0 起的整数</translation>
    </message>
    <message>
        <source>A model that takes tokens reads text from .txt, .csv, .tsv and JSON Lines (.jsonl). For any other, turn the table into the model&apos;s inputs, and save those with numpy.savez</source>
        <translation>接受词元的模型可从 .txt、.csv、.tsv 和 JSON Lines（.jsonl）读取文本。对于其他模型，请将表格转换为模型的输入，并用 numpy.savez 保存</translation>
    </message>
    <message>
        <source>Samples can be .npz, .npy or .raw files, images, audio such as WAV, FLAC, MP3 or Ogg, text in .txt, .csv, .tsv or .jsonl, an input list, or test_data_set_* folders</source>
        <translation>样本可以是 .npz、.npy 或 .raw 文件、图像、WAV、FLAC、MP3 或 Ogg 等音频、.txt、.csv、.tsv 或 .jsonl 文本、输入列表或 test_data_set_* 文件夹</translation>
    </message>
    <message>
        <source>Choose a layout with --layout nchw or nhwc</source>
        <translation>请用 --layout nchw 或 nhwc 选择布局</translation>
    </message>
    <message>
        <source>Choose a layout</source>
        <translation>请选择布局</translation>
    </message>
    <message>
        <source>the shape {} of the input &apos;{}&apos; does not tell where 1 or 3 channels go. {}</source>
        <translation>无法从输入“{1}”的形状 {0} 判断 1 或 3 个通道位于哪一维。{2}</translation>
    </message>
    <message>
        <source>no row has a string under &apos;{}&apos;. Join lists, such as the messages of a chat, into one string</source>
        <translation>没有任何一行在“{}”下含有字符串。请将列表（如聊天消息）合并为一个字符串</translation>
    </message>
    <message>
        <source>Check the labels and the pre-processing, since the float model gets only {:.1f}% right.</source>
        <translation>请检查标签和预处理，因为浮点模型的正确率只有 {:.1f}%。</translation>
    </message>
    <message>
        <source>Check the pre-processing against the model&apos;s documentation. A guess: {}.</source>
        <translation>请对照模型的文档检查预处理。一种猜测：{}。</translation>
    </message>
    <message>
        <source>it says nothing about the {} inside If, Loop or Scan, so the other tool decides what becomes of them</source>
        <translation>它没有涉及 If、Loop 或 Scan 内的 {}，因此由另一个工具决定如何处理它们</translation>
    </message>
    <message>
        <source>--input and --carry do that, and --frame cuts the audio into the frames that such a model takes</source>
        <translation>可用 --input 和 --carry 做到，--frame 则把音频切成这类模型所需的帧</translation>
    </message>
    <message>
        <source>Such a model also needs the length of its frames</source>
        <translation>这类模型还需要指定帧长</translation>
    </message>
    <message>
        <source>{}: audio fills one input, but the model has {}. Give the others a constant value, or carry an output into them. {}</source>
        <translation>{}：音频只能填充一个输入，但模型的输入有 {}。请为其他输入指定常量值，或将输出回传给它们。{}</translation>
    </message>
    <message>
        <source>inspect runs no model, so --runtime has no effect.</source>
        <translation>inspect 不运行模型，因此 --runtime 不起作用。</translation>
    </message>
    <message>
        <source>validate takes the file as it is, so --shape and --max-opset have no effect.</source>
        <translation>validate 按原样检查文件，因此 --shape 和 --max-opset 不起作用。</translation>
    </message>
    <message>
        <source>compare writes no model, so --max-opset has no effect.</source>
        <translation>compare 不写出模型，因此 --max-opset 不起作用。</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>在 CPU 上</translation>
    </message>
    <message>
        <source>the {} backend</source>
        <translation>{} 后端</translation>
    </message>
    <message>
        <source>ONNX Runtime {} on the CPU, from {}.</source>
        <translation>CPU 上的 ONNX Runtime {}，来自 {}。</translation>
    </message>
    <message>
        <source>{} through {} in ONNX Runtime {}, from {}.</source>
        <translation>{0}，通过 ONNX Runtime {2} 中的 {1} 运行，来自 {3}。</translation>
    </message>
    <message>
        <source>{} On x86 this backend is a simulator and no device, so it gives no latency.</source>
        <translation>{} 在 x86 上，此后端是模拟器而非设备，因此不提供延迟数据。</translation>
    </message>
    <message>
        <source>It falls back to the CPU.</source>
        <translation>它会回退到 CPU。</translation>
    </message>
    <message>
        <source>{} leaves {} to the CPU: {}. Each switch between the two costs time.</source>
        <translation>{} 将 {}交给 CPU：{}。两者之间的每次切换都会耗时。</translation>
    </message>
    <message>
        <source>{} will leave {} to the CPU: {}. Each switch between the two costs time.</source>
        <translation>{} 将会把 {}交给 CPU：{}。两者之间的每次切换都会耗时。</translation>
    </message>
    <message>
        <source>--runtime measures it on a newer one.</source>
        <translation>可用 --runtime 在更新的版本上测量。</translation>
    </message>
    <message>
        <source>Analysis &gt; Runtime measures it on a newer one.</source>
        <translation>可通过“分析 &gt; 运行时”在更新的版本上测量。</translation>
    </message>
    <message>
        <source>The model has opset {}, and Quantscope&apos;s ONNX Runtime {} knows only up to {}, so it has run the model as that. {}</source>
        <translation>模型的 opset 为 {}，而 Quantscope 的 ONNX Runtime {} 最高只支持 {}，因此按该版本运行了模型。{}</translation>
    </message>
    <message>
        <source>Running on {}</source>
        <translation>正在 {} 上运行</translation>
    </message>
    <message>
        <source> The backend&apos;s figure is the one to trust.</source>
        <translation> 请以后端的数值为准。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s kernels</source>
        <translation>ONNX Runtime 的内核</translation>
    </message>
    <message>
        <source>The output &apos;{}&apos; is worse on {} ({}) than simulated ({}).{}</source>
        <translation>输出“{}”在 {} 上的结果（{}）比模拟结果（{}）差。{}</translation>
    </message>
    <message>
        <source>it cannot give the tensors inside an If, Loop or Scan</source>
        <translation>它无法提供 If、Loop 或 Scan 内部的张量</translation>
    </message>
    <message>
        <source>Loading the model into the runtime</source>
        <translation>正在将模型加载到运行时</translation>
    </message>
    <message>
        <source>Compiling for {}</source>
        <translation>正在为 {} 编译</translation>
    </message>
    <message>
        <source>The runtime {}</source>
        <translation>运行时 {}</translation>
    </message>
    <message>
        <source>The backend for {} in {}</source>
        <translation>{1} 中的 {0} 后端</translation>
    </message>
    <message>
        <source>{} cannot load the model</source>
        <translation>{} 无法加载模型</translation>
    </message>
    <message>
        <source>{} cannot be given the input &apos;{}&apos;, because that holds no numbers</source>
        <translation>{} 无法接收输入“{}”，因为该输入不含数值</translation>
    </message>
    <message>
        <source>{} cannot run the model</source>
        <translation>{} 无法运行模型</translation>
    </message>
    <message>
        <source>The backend has refused it.</source>
        <translation>后端拒绝了它。</translation>
    </message>
    <message>
        <source>{} holds a plug-in provider, but no ONNX Runtime to measure the target {} with</source>
        <translation>{} 含有插件提供程序，但没有可用于测量目标平台 {} 的 ONNX Runtime</translation>
    </message>
    <message>
        <source>No provider of ONNX Runtime runs the files of the target {}, so the runtime {} would have no effect</source>
        <translation>ONNX Runtime 没有提供程序能运行目标平台 {} 的文件，因此运行时 {} 不会起作用</translation>
    </message>
    <message>
        <source>{} has no {}, which the target {} needs. That is the library {}{}.so, from the package onnxruntime-{}</source>
        <translation>{0} 中没有目标平台 {2} 所需的 {1}。它是库 {3}{4}.so，来自软件包 onnxruntime-{5}</translation>
    </message>
    <message>
        <source>The runtime {} does not exist</source>
        <translation>运行时 {} 不存在</translation>
    </message>
    <message>
        <source>There is no ONNX Runtime in {}. Give a Python environment in which the package onnxruntime is installed, or the library {} itself</source>
        <translation>{} 中没有 ONNX Runtime。请指定已安装 onnxruntime 软件包的 Python 环境，或直接指定库 {}</translation>
    </message>
    <message>
        <source>the helper program {} cannot be started: {}</source>
        <translation>无法启动辅助程序 {}：{}</translation>
    </message>
    <message>
        <source>. The last that it printed was: {}</source>
        <translation>。它最后的输出是：{}</translation>
    </message>
    <message>
        <source>it crashed ({}){}</source>
        <translation>它已崩溃（{}）{}</translation>
    </message>
    <message>
        <source>the highest allowed is {}</source>
        <translation>允许的最高版本为 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.0f}, and float16 ends at 65504.</source>
        <translation>“{}”可达 {:.0f}，而 float16 的上限为 65504。</translation>
    </message>
    <message>
        <source>{} computes in float16, whose values end at 65504. Beyond that, results are wrong.</source>
        <translation>{} 以 float16 计算，其数值上限为 65504。超出后结果会出错。</translation>
    </message>
    <message>
        <source>The results of {} would overflow float16, so they are scaled by a power of two.</source>
        <translation>{} 的结果会溢出 float16，因此按 2 的幂进行了缩放。</translation>
    </message>
    <message>
        <source>The format {} cannot express FP8. Write the quantized model itself instead</source>
        <translation>格式 {} 无法表示 FP8。请改为直接写出量化模型</translation>
    </message>
    <message>
        <source>The cache holds no weights, and calibration caches end with TensorRT 10. For TensorRT 11 and later, quantize for the target tensorrt instead.</source>
        <translation>缓存不含权重，且校准缓存只支持到 TensorRT 10。对于 TensorRT 11 及更高版本，请改为针对目标平台 tensorrt 量化。</translation>
    </message>
    <message>
        <source>The figures come from {} in {}, and not from the tool that reads this file.</source>
        <translation>这些数值来自 {1} 中的 {0}，而非读取此文件的工具。</translation>
    </message>
    <message>
        <source>The runtime {} comes from a file, so it was not loaded, and no figure is from it.</source>
        <translation>运行时 {} 由文件指定，因此未被加载，也没有数值来自它。</translation>
    </message>
    <message>
        <source>{} To load it, give it with --runtime.</source>
        <translation>{} 如需加载，请用 --runtime 指定。</translation>
    </message>
    <message>
        <source>{} To load it, confirm it under Analysis &gt; Runtime.</source>
        <translation>{} 如需加载，请在“分析 &gt; 运行时”中确认。</translation>
    </message>
    <message>
        <source>{} was not written, because it would break the rules of {} at {}. {}</source>
        <translation>未写出 {0}，因为它会在节点 {2} 处违反 {1} 的规则。{3}</translation>
    </message>
    <message>
        <source>The runtime has no effect, because nothing is measured.</source>
        <translation>未进行任何测量，因此运行时不起作用。</translation>
    </message>
    <message>
        <source>Reading the shapes of the samples</source>
        <translation>正在读取样本的形状</translation>
    </message>
    <message>
        <source>{} computes float nodes in float16, which is less exact for {} than int16.</source>
        <translation>{} 以 float16 计算浮点节点，对 {} 而言不如 int16 精确。</translation>
    </message>
    <message>
        <source>In simulation, the worst output has {} as marked, and {} with int16.</source>
        <translation>在模拟中，最差的输出按当前标记为 {}，使用 int16 时为 {}。</translation>
    </message>
    <message>
        <source>The samples have several shapes, so none can be chosen for the model. Give samples in the one shape that you will deploy.</source>
        <translation>样本有多种形状，因此无法为模型选定形状。请提供形状统一且与部署时一致的样本。</translation>
    </message>
    <message>
        <source>Some inputs still have an open shape.</source>
        <translation>部分输入的形状仍未固定。</translation>
    </message>
    <message>
        <source>The samples have several lengths, so the model&apos;s shapes were left open. Shorter ones can be padded.</source>
        <translation>样本有多种长度，因此未固定模型的形状。较短的样本可以填充。</translation>
    </message>
    <message>
        <source>Fix the shapes to those of the largest sample</source>
        <translation>将形状固定为最大样本的形状</translation>
    </message>
    <message>
        <source>It runs in FP8, as {}.</source>
        <translation>它作为 {} 以 FP8 运行。</translation>
    </message>
    <message>
        <source>Its input is scaled by a power of two, so that its result fits float16.</source>
        <translation>其输入按 2 的幂缩放，使结果不超出 float16 的范围。</translation>
    </message>
    <message>
        <source>A copy of its input keeps the backend from merging it into the layer before it, as a coarse table.</source>
        <translation>其输入的副本可防止后端将它以粗略查找表的形式并入前一层。</translation>
    </message>
    <message>
        <source>{} does not run it, so it falls back to the CPU.</source>
        <translation>{} 不运行它，因此它会回退到 CPU。</translation>
    </message>
    <message>
        <source>Its weight does not divide into whole blocks of a size that {} takes.</source>
        <translation>其权重无法按 {} 接受的大小分成完整的块。</translation>
    </message>
    <message>
        <source>Its values would overflow float16, which ends at 65504.</source>
        <translation>其数值会溢出 float16（上限为 65504）。</translation>
    </message>
    <message>
        <source>Float16 overflows</source>
        <translation>Float16 溢出</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.0f}, and float16 ends at 65504, so {} can overflow. Mark {} there.</source>
        <translation>“{}”可达 {:.0f}，而 float16 的上限为 65504，因此 {} 可能溢出。请将该处标记为 {}。</translation>
    </message>
    <message>
        <source>{} takes {} activations, not {}</source>
        <translation>{} 接受 {} 激活，不接受 {}</translation>
    </message>
    <message>
        <source>The target {} takes no float16 remainder. Mark single nodes float16 instead</source>
        <translation>目标平台 {} 不接受其余部分使用 float16。请改为将单个节点标记为 float16</translation>
    </message>
    <message>
        <source>The remainder has no effect on the target {}.</source>
        <translation>其余部分的精度对目标平台 {} 不起作用。</translation>
    </message>
    <message>
        <source>Entropy calibration has no effect on FP8, which gains nothing by clipping.</source>
        <translation>熵校准对 FP8 不起作用，因为截断对 FP8 没有好处。</translation>
    </message>
    <message>
        <source>The block size has no effect: only the weights of matrix products have blocks, and only where they fit.</source>
        <translation>块大小不起作用：只有矩阵乘法的权重才分块，且仅限于尺寸合适的情况。</translation>
    </message>
    <message>
        <source>{} runs float32 nodes in float16, and the figures allow for that. Float16 has 11 significant bits, so the mark int16 is often more exact.</source>
        <translation>{} 以 float16 运行 float32 节点，各项数值已计入这一点。Float16 只有 11 个有效位，因此标记为 int16 往往更精确。</translation>
    </message>
    <message>
        <source>The model&apos;s shapes have not been fixed as the recipe says. A Pipeline does that</source>
        <translation>模型的形状尚未按配方固定。这一步由 Pipeline 完成</translation>
    </message>
    <message>
        <source>Fix them with --shape, or give samples that all have one shape.</source>
        <translation>请用 --shape 固定形状，或提供形状完全一致的样本。</translation>
    </message>
    <message>
        <source>{} needs fixed shapes, and leaves to the CPU all that depends on {}. {}</source>
        <translation>{} 需要固定的形状，并会把依赖 {} 的所有部分交给 CPU。{}</translation>
    </message>
    <message>
        <source>have {} activations, because their kernels take no {} there</source>
        <translation>使用 {} 激活，因为其内核在该处不接受 {}</translation>
    </message>
    <message>
        <source>have {} weights, because their kernels take no {}</source>
        <translation>使用 {} 权重，因为其内核不接受 {}</translation>
    </message>
    <message>
        <source>have one scale for each weight, as their kernels need it for {}</source>
        <translation>的每个权重只有一个缩放因子，因为其内核对 {} 有此要求</translation>
    </message>
    <message>
        <source>have a scale per channel, as their kernels need it for {}</source>
        <translation>使用逐通道缩放因子，因为其内核对 {} 有此要求</translation>
    </message>
    <message>
        <source>have blocks of {}, because larger ones do not divide their weights</source>
        <translation>使用大小为 {} 的块，因为更大的块无法整除其权重</translation>
    </message>
    <message>
        <source>have no blocks, because none divide their weights</source>
        <translation>不分块，因为没有块大小能整除其权重</translation>
    </message>
    <message>
        <source>are not quantized, because their weights do not divide into whole blocks</source>
        <translation>未被量化，因为其权重无法分成完整的块</translation>
    </message>
    <message>
        <source>On {}, these nodes {}: {}.</source>
        <translation>在 {} 上，以下节点{}：{}。</translation>
    </message>
    <message>
        <source>{} is known to give wrong results for the attributes of {}, and the simulation does not show that. Measure on the backend itself, or export the model with other attributes.</source>
        <translation>已知 {} 对 {} 的属性会给出错误结果，而模拟无法体现这一点。请在后端上实测，或使用其他属性导出模型。</translation>
    </message>
    <message>
        <source>{} computes only in integers, and has no integer kernel for {}. Choose a later chip</source>
        <translation>{} 只以整数计算，且没有适用于 {} 的整数内核。请选择更新的芯片</translation>
    </message>
    <message>
        <source>FP8 and a float16 remainder need opset {}, but the highest allowed is {}</source>
        <translation>使用 FP8 或让其余部分使用 float16 需要 opset {}，但允许的最高版本为 {}</translation>
    </message>
    <message>
        <source>4-bit weights and blocks need opset {}, but the highest allowed is {}</source>
        <translation>4 位权重和分块需要 opset {}，但允许的最高版本为 {}</translation>
    </message>
    <message>
        <source>Standard Q and DQ take 16 bits only from opset {} on, so the file has those of the domain com.microsoft. Not every converter reads them.</source>
        <translation>标准的 Q 和 DQ 从 opset {} 起才支持 16 位，因此文件使用了 com.microsoft 域的 Q 和 DQ。并非所有转换器都能读取它们。</translation>
    </message>
    <message>
        <source>The override of &apos;{}&apos; does not set its type, because the kernel that reads it takes it as {}.</source>
        <translation>“{}”的覆盖不会决定其类型，因为读取它的内核按 {} 接收它。</translation>
    </message>
    <message>
        <source>{} takes {} weights only with a scale per channel</source>
        <translation>{} 只接受使用逐通道缩放因子的 {} 权重</translation>
    </message>
    <message>
        <source>{} takes only whole blocks, and {} does not divide into blocks of {}</source>
        <translation>{} 只接受完整的块，而 {} 无法分成大小为 {} 的块</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shape of sizes above 0, such as 1x3x224x224</source>
        <translation>“{}”不是各维均大于 0 的形状（例如 1x3x224x224）</translation>
    </message>
    <message>
        <source>the shape {} has more values than a sample may have, which is {}</source>
        <translation>形状 {} 的数值个数超过了单个样本的上限 {}</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>名称为空</translation>
    </message>
    <message>
        <source>The target&apos;s chip. qnn-htp has {} (v73)</source>
        <translation>目标平台的芯片。qnn-htp 可选 {}（v73）</translation>
    </message>
    <message>
        <source>Fix the shape of an input, or without a name of all inputs whose shape is open. Repeatable</source>
        <translation>固定某个输入的形状；不指定名称时，应用于所有形状未固定的输入。可重复</translation>
    </message>
    <message>
        <source>expected a number from 13 to 99</source>
        <translation>应为 13 到 99 之间的数</translation>
    </message>
    <message>
        <source>Write no newer opset than this, for a converter that stops there</source>
        <translation>写出的 opset 不高于此版本，用于只支持到该版本的转换器</translation>
    </message>
    <message>
        <source>For tensorrt: float32 or float16 for all that is not quantized (float16 beside FP8 activations)</source>
        <translation>用于 tensorrt：所有未量化的部分使用 float32 或 float16（激活为 FP8 时为 float16）</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>路径为空</translation>
    </message>
    <message>
        <source>Measure with the ONNX Runtime, and the plug-in providers, of this Python environment or library</source>
        <translation>使用此 Python 环境或库中的 ONNX Runtime 及插件提供程序进行测量</translation>
    </message>
    <message>
        <source>Set nodes to float32, float16, int16, int8 or fp8, or name their weights and activations apart: w16a16, w8a16, w4a16, w8a8, w4a8, w8 or w4. Repeatable; later wins. PATTERN is a glob over node names, re:REGEX, op:TYPE,..., block:KIND,..., nodes:NAME,... or between:FIRST..LAST</source>
        <translation>将节点设为 float32、float16、int16、int8 或 fp8，或分别指定其权重和激活：w16a16、w8a16、w4a16、w8a8、w4a8、w8 或 w4。可重复，后者优先。PATTERN 可以是节点名称的通配符、re:REGEX、op:TYPE,...、block:KIND,...、nodes:NAME,... 或 between:FIRST..LAST</translation>
    </message>
    <message>
        <source>It lies inside an If, Loop or Scan.</source>
        <translation>它位于 If、Loop 或 Scan 内部。</translation>
    </message>
    <message>
        <source>Its tensors have no fixed shape.</source>
        <translation>其张量没有固定的形状。</translation>
    </message>
    <message>
        <source>inputs are counted from 0</source>
        <translation>输入从 0 开始计数</translation>
    </message>
    <message>
        <source>of the value of its attribute {}</source>
        <translation>其属性 {} 的值不受支持</translation>
    </message>
    <message>
        <source>its input has {} axes</source>
        <translation>其输入有 {} 个轴</translation>
    </message>
    <message>
        <source>its input is {}</source>
        <translation>其输入为 {}</translation>
    </message>
    <message>
        <source>of the number of its inputs or outputs</source>
        <translation>其输入或输出的数量不受支持</translation>
    </message>
    <message>
        <source>its input &apos;{}&apos; is computed as the model runs</source>
        <translation>其输入“{}”在模型运行期间才计算得出</translation>
    </message>
    <message>
        <source>its input &apos;{}&apos; is a constant</source>
        <translation>其输入“{}”是常量</translation>
    </message>
    <message>
        <source>of the value of its input &apos;{}&apos;</source>
        <translation>其输入“{}”的值不受支持</translation>
    </message>
    <message>
        <source>{} has no {}.</source>
        <translation>{} 没有 {}。</translation>
    </message>
    <message>
        <source>of this combination of attributes</source>
        <translation>这种属性组合不受支持</translation>
    </message>
    <message>
        <source>it takes no tensor with {} axes</source>
        <translation>它不接受有 {} 个轴的张量</translation>
    </message>
    <message>
        <source>it takes no float64</source>
        <translation>它不接受 float64</translation>
    </message>
    <message>
        <source>{} does not run this {}, because {}.</source>
        <translation>{} 不运行此 {}，因为{}。</translation>
    </message>
    <message>
        <source>FP8 activations belong under float8, and no others do</source>
        <translation>FP8 激活应放在 float8 下，其他激活则不能</translation>
    </message>
    <message>
        <source>expected a word of letters, digits, - and _</source>
        <translation>应为由字母、数字、- 和 _ 组成的词</translation>
    </message>
    <message>
        <source>a target file may not name a path</source>
        <translation>目标平台文件不得指定路径</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>应为对象</translation>
    </message>
    <message>
        <source>The chip {}</source>
        <translation>芯片 {}</translation>
    </message>
    <message>
        <source>The target {} has no chips to choose from, so the chip {} would have no effect</source>
        <translation>目标平台 {} 没有可选的芯片，因此芯片 {} 不会起作用</translation>
    </message>
    <message>
        <source>The target {} has no chip &apos;{}&apos;. It has {}</source>
        <translation>目标平台 {} 没有芯片“{}”。可用的有 {}</translation>
    </message>
    <message numerus="yes">
        <source>{} GELUs</source>
        <translation>
            <numerusform>{} 个 GELU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} LayerNorms</source>
        <translation>
            <numerusform>{} 个 LayerNorm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} RMSNorms</source>
        <translation>
            <numerusform>{} 个 RMSNorm</numerusform>
        </translation>
    </message>
    <message>
        <source>Fixed the shape of {}.</source>
        <translation>已固定 {} 的形状。</translation>
    </message>
    <message>
        <source>Computed in advance what follows from the fixed shapes.</source>
        <translation>已预先计算可由固定形状推出的部分。</translation>
    </message>
    <message>
        <source>The highest opset cannot be {}</source>
        <translation>最高 opset 不能为 {}</translation>
    </message>
    <message>
        <source>Fused {} for the target. A mark on any node of one applies to all of it.</source>
        <translation>已为目标平台融合 {}。对其中任一节点的标记会作用于它所在的整个块。</translation>
    </message>
    <message numerus="yes">
        <source>{} blocks</source>
        <translation>
            <numerusform>{} 个块</numerusform>
        </translation>
    </message>
    <message>
        <source>Left {} written out, because the fused operators need a later opset.</source>
        <translation>{}仍保持展开形式，因为融合算子需要更高的 opset。</translation>
    </message>
    <message>
        <source>Raised the attention masks to -10000, which float16 holds.</source>
        <translation>已将注意力掩码提高到 float16 能表示的 -10000。</translation>
    </message>
    <message>
        <source>Wrote Softplus and Mish with Sigmoid, because the target&apos;s own are unreliable.</source>
        <translation>已用 Sigmoid 改写 Softplus 和 Mish，因为目标平台自带的实现不可靠。</translation>
    </message>
    <message>
        <source>Wrote each Clip that excludes zero as Max and Min, because the target computes it wrongly.</source>
        <translation>已将范围不含零的 Clip 改写为 Max 和 Min，因为目标平台对它的计算有误。</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; has the shape {}, so it cannot be fixed to {}</source>
        <translation>输入“{}”的形状为 {}，因此无法固定为 {}</translation>
    </message>
    <message>
        <source>A shape is given for &apos;{}&apos;, but the model&apos;s inputs are {}</source>
        <translation>为“{}”指定了形状，但模型的输入是 {}</translation>
    </message>
    <message>
        <source>{} has no wider precision for tuning to give to a node</source>
        <translation>{} 没有更高的精度可供调优分配给节点</translation>
    </message>
    <message>
        <source>Tuning: confirming on {}</source>
        <translation>正在调优：在 {} 上确认</translation>
    </message>
    <message>
        <source>. Your runtime has confirmed that, where the search had found {}</source>
        <translation>。您的运行时已确认这一结果，搜索得到的则是 {}</translation>
    </message>
    <message>
        <source>Its input is {}, but must be one of {}.</source>
        <translation>其输入为 {}，但必须是 {} 之一。</translation>
    </message>
    <message>
        <source>Its {} weight must have a scale per channel.</source>
        <translation>其 {} 权重必须使用逐通道缩放因子。</translation>
    </message>
    <message>
        <source>Its weight of {} does not divide into whole blocks of {}, in rows of an even length.</source>
        <translation>其 {} 的权重无法分成大小为 {} 的完整块（行长须为偶数）。</translation>
    </message>
    <message>
        <source>In 8 bits</source>
        <translation>以 8 位运行</translation>
    </message>
    <message>
        <source>{}: {} on {}, {} simulated</source>
        <translation>{0}：{2} 上 {1}，模拟 {3}</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>{} on {}, and {} on the CPU</source>
        <translation>{1} 上 {0} 个，另有 {2}在 CPU 上</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 位</translation>
    </message>
    <message>
        <source>integers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>{} of {} convolutions and matrix products run in {} ({})</source>
        <translation>{1} 个卷积和矩阵乘法中有 {0} 个以{2}运行（{3}）</translation>
    </message>
    <message>
        <source>These nodes hold no matrix products, so 16 bits cost little there.</source>
        <translation>这些节点不含矩阵乘法，因此在那里使用 16 位的代价很小。</translation>
    </message>
    <message>
        <source>{} is on a transformer&apos;s residual stream. In 8 bits, the errors of all layers add up there.</source>
        <translation>{} 位于 Transformer 的残差流上。使用 8 位时，所有层的误差都会在那里累积。</translation>
    </message>
    <message>
        <source>The model does not load with the shapes of the samples fixed, because it has a branch for other shapes. Export it for one shape alone.</source>
        <translation>固定为样本的形状后模型无法加载，因为它有一个用于其他形状的分支。请只针对一种形状导出模型。</translation>
    </message>
    <message>
        <source>It carries a transformer&apos;s residual stream, which every layer would round again.</source>
        <translation>它承载 Transformer 的残差流，否则每一层都会对其再次舍入。</translation>
    </message>
    <message>
        <source>Residual streams</source>
        <translation>残差流</translation>
    </message>
    <message>
        <source>{} computes {} less exactly than the simulation shows. Measure on the backend itself.</source>
        <translation>{} 计算 {} 的精度低于模拟所显示的精度。请在后端上实测。</translation>
    </message>
    <message>
        <source>expected a number from 0 to {}</source>
        <translation>应为 0 到 {} 之间的数</translation>
    </message>
    <message>
        <source>The shapes cannot be fixed, because a branch of the model does not take them</source>
        <translation>无法固定形状，因为模型的某个分支不接受这些形状</translation>
    </message>
    <message>
        <source>Wrote GroupNormalization with InstanceNormalization, because the target cannot load it.</source>
        <translation>已用 InstanceNormalization 改写 GroupNormalization，因为目标平台无法加载它。</translation>
    </message>
    <message>
        <source>Merged axes where the target takes fewer of them.</source>
        <translation>已在目标平台只接受较少轴的位置合并了轴。</translation>
    </message>
    <message>
        <source>{} may not reach the predicted {}, because its own rounding is not simulated. That matters above {:.0f} dB. Measure on the backend itself.</source>
        <translation>{} 可能达不到预测的 {}，因为其自身的舍入未被模拟。这在高于 {:.0f} dB 时会有影响。请在后端上实测。</translation>
    </message>
    <message>
        <source>Fix the shapes of the inputs, or the model will run on the CPU and not on the target.</source>
        <translation>请固定输入的形状，否则模型将在 CPU 上运行，而不是在目标平台上运行。</translation>
    </message>
    <message>
        <source>The target {} has no {} weights in {} mode, but it has them in weight-only mode</source>
        <translation>目标平台 {} 没有 {} 权重可用于 {} 模式，但在 weight-only 模式下有</translation>
    </message>
    <message>
        <source>have {} activations, to match their weights or the other nodes</source>
        <translation>使用 {} 激活，以与其权重或其他节点保持一致</translation>
    </message>
    <message>
        <source>{} is known to give wrong results for {} in float, and the simulation does not show that. Mark int16 there.</source>
        <translation>已知 {} 在浮点下对 {} 会给出错误结果，而模拟无法体现这一点。请在那里标记 int16。</translation>
    </message>
    <message>
        <source>A copy of its gate keeps the backend from merging the two into a kernel that can be wrong.</source>
        <translation>其门控的一个副本可防止后端将两者合并为一个可能出错的内核。</translation>
    </message>
    <message>
        <source>Its kernel, {}, takes no weights of that width.</source>
        <translation>其内核 {} 不接受该位宽的权重。</translation>
    </message>
    <message>
        <source> That says nothing about the target. The file is not meant for a CPU, where its weights can saturate. To try it on one, switch the optimizations off.</source>
        <translation>这与目标平台无关。该文件不是为 CPU 准备的，其权重在 CPU 上可能饱和。如需在 CPU 上试用，请关闭优化。</translation>
    </message>
    <message>
        <source>Rule {} marks it.</source>
        <translation>规则 {} 标记了它。</translation>
    </message>
    <message>
        <source>Rule {}, {}, marks it.</source>
        <translation>规则 {}（{}）标记了它。</translation>
    </message>
    <message>
        <source>It is rounded behind the {} that follows.</source>
        <translation>它在随后的 {} 之后才舍入。</translation>
    </message>
    <message>
        <source>It would overflow float16, so the model holds it divided by {}.</source>
        <translation>它会溢出 float16，因此模型保存的是它除以 {} 后的值。</translation>
    </message>
    <message>
        <source>Its scale is the input&apos;s times the weight&apos;s.</source>
        <translation>其缩放因子是输入与权重的缩放因子之积。</translation>
    </message>
    <message>
        <source>An override decides its encoding.</source>
        <translation>其编码由覆盖决定。</translation>
    </message>
    <message>
        <source>Its range ends well below the lowest attention score, and the mask saturates there.</source>
        <translation>其范围的下限远低于最低的注意力得分，掩码在该处饱和。</translation>
    </message>
    <message>
        <source>The recipe sets its range.</source>
        <translation>其范围由配方设定。</translation>
    </message>
    <message>
        <source>The kernel demands this range.</source>
        <translation>内核要求使用此范围。</translation>
    </message>
    <message>
        <source>Open on this page</source>
        <translation>打开时显示此页面</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels, such as 1600x960</source>
        <translation>窗口大小（像素），例如 1600x960</translation>
    </message>
    <message>
        <source>The file is {} larger than it needs to be, because it stores some weights twice. The copies are named {}.</source>
        <translation>文件比所需大 {}，因为部分权重存储了两次。这些副本名为 {}。</translation>
    </message>
    <message>
        <source>x86 CPUs without VNNI, such as AMD&apos;s before Zen 4</source>
        <translation>不支持 VNNI 的 x86 CPU（如 AMD Zen 4 之前的型号）</translation>
    </message>
    <message>
        <source>Sums overflow in {} on {}.</source>
        <translation>{}的求和在{}上会溢出。</translation>
    </message>
    <message>
        <source>The node &apos;{}&apos; is worst, with {:.3g}% wrong results.</source>
        <translation>节点“{}”最严重，{:.3g}% 的结果有误。</translation>
    </message>
    <message>
        <source>Sums can overflow in {} on {}.</source>
        <translation>{}的求和在{}上可能溢出。</translation>
    </message>
    <message>
        <source>That does not happen on these samples.</source>
        <translation>在这些样本上未发生。</translation>
    </message>
    <message>
        <source>The default weights and uint8 weights never overflow.</source>
        <translation>默认权重和 uint8 权重不会溢出。</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, {} of {} pairs of neighbouring weights add up to more than 128.</source>
        <translation>在“{}”中，有 {} 对相邻权重（共 {} 对）之和超过 128。</translation>
    </message>
    <message>
        <source>The plan has it in float. It only moves values, so the runtime rounds them before it and not behind it, with the same result.</source>
        <translation>方案中它保持浮点。它只搬运数值，因此运行时在它之前而非之后舍入，结果相同。</translation>
    </message>
    <message>
        <source>it may not be negative</source>
        <translation>不能为负数</translation>
    </message>
    <message>
        <source>in its input</source>
        <translation>（位于其输入）</translation>
    </message>
    <message>
        <source>in its output</source>
        <translation>（位于其输出）</translation>
    </message>
    <message>
        <source>in its weights</source>
        <translation>（位于其权重）</translation>
    </message>
    <message>
        <source>because {} channels {} are up to {} times as wide as all the others, and stretch their {}-bit range.</source>
        <translation>因为有 {} 个通道{}的幅度最高达其他所有通道的 {} 倍，拉大了它们的 {} 位范围。</translation>
    </message>
    <message>
        <source>because channel {} {} is {} times as wide as all the others, and stretches their {}-bit range.</source>
        <translation>因为通道 {}{}的幅度是其他所有通道的 {} 倍，拉大了它们的 {} 位范围。</translation>
    </message>
    <message>
        <source>because channel {} {} is {} times as wide as the others, and the {}-bit range cuts it off.</source>
        <translation>因为通道 {}{}的幅度是其他通道的 {} 倍，被 {} 位范围截断。</translation>
    </message>
    <message>
        <source>because channel {} {} is {} times as wide as the typical one, which is left with a small part of the {}-bit range.</source>
        <translation>因为通道 {}{}的幅度是典型通道的 {} 倍，典型通道只能用到 {} 位范围的一小部分。</translation>
    </message>
    <message>
        <source>because 99% of the values {} need a range that is {} times narrower than their {}-bit range.</source>
        <translation>因为 99% 的值{}只需要 1/{} 的 {} 位范围。</translation>
    </message>
    <message>
        <source>because some values {} lie outside the calibrated range, and are cut off.</source>
        <translation>因为有些值{}超出校准范围而被截断。</translation>
    </message>
    <message>
        <source>because the values {} have only {} bits.</source>
        <translation>因为这些值{}只有 {} 位。</translation>
    </message>
    <message>
        <source>because the values {} are rounded to {} bits, which leaves them {:.0f} dB. No channel stands out.</source>
        <translation>因为这些值{}被舍入到 {} 位，只剩 {:.0f} dB。没有突出的通道。</translation>
    </message>
    <message>
        <source>mostly because the values {} are rounded to {} bits.</source>
        <translation>主要因为这些值{}被舍入到 {} 位。</translation>
    </message>
    <message>
        <source>It causes {} of the error.</source>
        <translation>它造成 {} 的误差。</translation>
    </message>
    <message>
        <source>It causes {} of the error,</source>
        <translation>它造成 {} 的误差，</translation>
    </message>
    <message>
        <source>{} arises in {}, {}</source>
        <translation>{} 产生于 {}，{}</translation>
    </message>
    <message>
        <source>The runtime&apos;s kernels cause {} of the error, and the Findings tab says how. These shares divide only the rest.</source>
        <translation>运行时的内核造成 {} 的误差，详情见“诊断”标签页。这里的占比只划分其余部分。</translation>
    </message>
    <message>
        <source>The shares leave out {}, because this file has rescaled their channels or hides their scales.</source>
        <translation>占比不包含 {}，因为此文件重新缩放了它们的通道，或无法读取其缩放系数。</translation>
    </message>
    <message>
        <source>Each rounding was simulated alone on {}, and judged by the task&apos;s loss.</source>
        <translation>每处舍入都在 {} 上单独模拟，并按任务损失评判。</translation>
    </message>
    <message>
        <source>Each rounding was simulated alone on {}.</source>
        <translation>每处舍入都在 {} 上单独模拟。</translation>
    </message>
    <message>
        <source>Keep it in {}</source>
        <translation>保持为 {}</translation>
    </message>
    <message>
        <source>Nothing in it is rounded to integers, and its weights take more room.</source>
        <translation>其中不再有任何值舍入为整数，权重会占用更多空间。</translation>
    </message>
    <message>
        <source>Give it 16 bits throughout</source>
        <translation>全部使用 16 位</translation>
    </message>
    <message>
        <source>It stays in integers, with 16 bits for its weights and its activations.</source>
        <translation>仍使用整数，权重和激活值均为 16 位。</translation>
    </message>
    <message>
        <source>Give its activations 16 bits</source>
        <translation>激活值使用 16 位</translation>
    </message>
    <message>
        <source>It stays in integers, and the file does not grow.</source>
        <translation>仍使用整数，文件不会变大。</translation>
    </message>
    <message>
        <source>Give its weights 8 bits</source>
        <translation>权重使用 8 位</translation>
    </message>
    <message>
        <source>Only these weights take more room.</source>
        <translation>只有这些权重会占用更多空间。</translation>
    </message>
    <message>
        <source>Keep its activations in float</source>
        <translation>激活值保持浮点</translation>
    </message>
    <message>
        <source>The weights stay in 8 bits, so the file does not grow.</source>
        <translation>权重仍为 8 位，因此文件不会变大。</translation>
    </message>
    <message numerus="yes">
        <source>{} rules</source>
        <translation>
            <numerusform>{} 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds {}.</source>
        <translation>添加 {}。</translation>
    </message>
    <message>
        <source>layer {}</source>
        <translation>第 {} 层</translation>
    </message>
    <message>
        <source>layers {}</source>
        <translation>第 {} 层</translation>
    </message>
    <message>
        <source>Only in {}</source>
        <translation>仅限{}</translation>
    </message>
    <message>
        <source>The same fix, for {} of the error.</source>
        <translation>同样的修复，针对 {} 的误差。</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>Fix {} causes together</source>
        <translation>同时修复 {} 个原因</translation>
    </message>
    <message>
        <source>{} cause {} of the error.</source>
        <translation>{} 造成 {} 的误差。</translation>
    </message>
    <message>
        <source>Give all activations 16 bits</source>
        <translation>所有激活值使用 16 位</translation>
    </message>
    <message>
        <source>The whole model stays in integers, but each layer does twice the work.</source>
        <translation>整个模型仍使用整数，但每层的计算量加倍。</translation>
    </message>
    <message>
        <source>Changes the type of the activations.</source>
        <translation>更改激活值的类型。</translation>
    </message>
    <message>
        <source>Quantize dynamically</source>
        <translation>动态量化</translation>
    </message>
    <message>
        <source>Each layer measures the range of its input as it runs, and all else stays in float.</source>
        <translation>每层在运行时测量其输入的范围，其余部分保持浮点。</translation>
    </message>
    <message>
        <source>Changes the mode.</source>
        <translation>更改模式。</translation>
    </message>
    <message>
        <source>Quantize weights only</source>
        <translation>仅量化权重</translation>
    </message>
    <message>
        <source>Every layer runs in float. The file stays small, but do not expect it to be faster.</source>
        <translation>每层都以浮点运行。文件依然很小，但速度通常不会更快。</translation>
    </message>
    <message>
        <source>no integers at all</source>
        <translation>完全不用整数</translation>
    </message>
    <message>
        <source>{}-bit weights, float activations</source>
        <translation>{} 位权重，浮点激活值</translation>
    </message>
    <message>
        <source>{}-bit weights, {}-bit activations</source>
        <translation>{} 位权重，{} 位激活值</translation>
    </message>
    <message>
        <source>It hardly helps.</source>
        <translation>几乎没有帮助。</translation>
    </message>
    <message>
        <source>It is the cheapest fix that is good enough.</source>
        <translation>这是达标的修复中代价最低的。</translation>
    </message>
    <message>
        <source>It gains the most for its cost.</source>
        <translation>它的性价比最高。</translation>
    </message>
    <message>
        <source>The result is good already</source>
        <translation>结果已经良好</translation>
    </message>
    <message>
        <source>Your goal is met already</source>
        <translation>已达到您的目标</translation>
    </message>
    <message>
        <source>Good means {}</source>
        <translation>良好指{}</translation>
    </message>
    <message>
        <source>The goal is {}</source>
        <translation>目标是{}</translation>
    </message>
    <message>
        <source>in {}</source>
        <translation>（{}）</translation>
    </message>
    <message>
        <source>One role causes {} of the error</source>
        <translation>一个角色造成 {} 的误差</translation>
    </message>
    <message>
        <source>Two roles cause {} of the error</source>
        <translation>两个角色造成 {} 的误差</translation>
    </message>
    <message>
        <source>Three roles cause {} of the error</source>
        <translation>三个角色造成 {} 的误差</translation>
    </message>
    <message>
        <source>One module causes {} of the error</source>
        <translation>一个模块造成 {} 的误差</translation>
    </message>
    <message>
        <source>Two modules cause {} of the error</source>
        <translation>两个模块造成 {} 的误差</translation>
    </message>
    <message>
        <source>Three modules cause {} of the error</source>
        <translation>三个模块造成 {} 的误差</translation>
    </message>
    <message>
        <source>One node causes {} of the error</source>
        <translation>一个节点造成 {} 的误差</translation>
    </message>
    <message>
        <source>Two nodes cause {} of the error</source>
        <translation>两个节点造成 {} 的误差</translation>
    </message>
    <message>
        <source>Three nodes cause {} of the error</source>
        <translation>三个节点造成 {} 的误差</translation>
    </message>
    <message>
        <source>The kernels cause {} of the error</source>
        <translation>内核造成 {} 的误差</translation>
    </message>
    <message>
        <source>The simulation does not have that error</source>
        <translation>模拟中没有这部分误差</translation>
    </message>
    <message>
        <source>No rounding causes any error</source>
        <translation>没有舍入造成误差</translation>
    </message>
    <message>
        <source>The roundings of this file could not be measured</source>
        <translation>无法测量此文件的舍入</translation>
    </message>
    <message>
        <source>The error is spread over many nodes</source>
        <translation>误差分散在许多节点上</translation>
    </message>
    <message>
        <source>Most in {}: {}</source>
        <translation>最多的是 {}：{}</translation>
    </message>
    <message>
        <source>Channel {} reaches {:.3g}</source>
        <translation>通道 {} 达到 {:.3g}</translation>
    </message>
    <message>
        <source>Channel {} reaches {:.3g} at “{}”</source>
        <translation>通道 {} 达到 {:.3g}，位于“{}”</translation>
    </message>
    <message>
        <source>Channel {} is off by up to {:.2g}</source>
        <translation>通道 {} 的偏差最大为 {:.2g}</translation>
    </message>
    <message>
        <source>The {}-bit range cuts it off at {:.3g}.</source>
        <translation>{} 位范围在 {:.3g} 处将其截断。</translation>
    </message>
    <message>
        <source>It stretches the {}-bit range for all.</source>
        <translation>它拉大了所有通道的 {} 位范围。</translation>
    </message>
    <message numerus="yes">
        <source>{} channels</source>
        <translation>
            <numerusform>{} 个通道</numerusform>
        </translation>
    </message>
    <message>
        <source>The other {} stay within {:.3g}, which is {} of the range.</source>
        <translation>其余 {}不超过 {:.3g}，即范围的 {}。</translation>
    </message>
    <message>
        <source>The other {} stay within {:.3g}.</source>
        <translation>其余 {}不超过 {:.3g}。</translation>
    </message>
    <message>
        <source>With only {} quantized, the worst samples keep about {:.0f}% of their error, mostly through its {}.{}</source>
        <translation>仅量化 {} 时，最差样本仍保留约 {:.0f}% 的误差，主要来自其{}。{}</translation>
    </message>
    <message>
        <source>--sensitivity measures each node&apos;s part.</source>
        <translation>--sensitivity 可测量每个节点的占比。</translation>
    </message>
    <message>
        <source>The Explain page measures each node&apos;s part.</source>
        <translation>“解释”页面可测量每个节点的占比。</translation>
    </message>
    <message>
        <source>Its rounding alone leaves about {:.0f} dB. {}</source>
        <translation>仅其舍入就使信噪比降至约 {:.0f} dB。{}</translation>
    </message>
    <message>
        <source>Channel {} reaches {:.3g}. A typical channel reaches {:.3g}, and so spans {:.2g} steps.</source>
        <translation>通道 {} 达到 {:.3g}。典型通道只达到 {:.3g}，因此仅占 {:.2g} 个步长。</translation>
    </message>
    <message>
        <source>Raise the effort to standard</source>
        <translation>将力度提高到标准</translation>
    </message>
    <message>
        <source>Most channels of the tensor &apos;{}&apos; get only a few of the 256 steps, because a few others are far wider.{}</source>
        <translation>张量“{}”的多数通道只分到 256 个步长中的几个，因为少数通道宽得多。{}</translation>
    </message>
    <message>
        <source>The tensor &apos;{}&apos; loses much of its signal to clipping.{}</source>
        <translation>张量“{}”因截断损失了大量信号。{}</translation>
    </message>
    <message>
        <source>Use default weights</source>
        <translation>使用默认权重</translation>
    </message>
    <message>
        <source>The kernels first depart from the simulation at the node &apos;{}&apos;, where the two agree only to {}.</source>
        <translation>内核最先在节点“{}”处偏离模拟，两者在此仅吻合到 {}。</translation>
    </message>
    <message>
        <source>The model gains little speed, because float nodes between integer ones, such as &apos;{}&apos;, need conversions.</source>
        <translation>模型提速很少，因为整数节点之间的浮点节点（如“{}”）需要转换。</translation>
    </message>
    <message>
        <source>{} About {:.0f}% of that float time goes into {}.</source>
        <translation>{}其中约相当于浮点耗时 {:.0f}% 的时间用于 {}。</translation>
    </message>
    <message>
        <source>part of an integer kernel</source>
        <translation>整数内核的一部分</translation>
    </message>
    <message>
        <source>{}, not rounded</source>
        <translation>{}，未舍入</translation>
    </message>
    <message>
        <source>{}, a scale for each block of {}</source>
        <translation>{}，每 {} 个元素一个缩放因子</translation>
    </message>
    <message>
        <source>{}, a scale for each of {} channels</source>
        <translation>{}，{} 个通道各有缩放因子</translation>
    </message>
    <message>
        <source>{}, from {:.4g} to {:.4g}</source>
        <translation>{}，从 {:.4g} 到 {:.4g}</translation>
    </message>
    <message>
        <source> To quantize all that the NPU can, switch to the target Qualcomm HTP.</source>
        <translation> 若要量化 NPU 支持的全部节点，请切换到目标平台 Qualcomm HTP。</translation>
    </message>
    <message>
        <source>The file follows the plan for {}, and so leaves {} in float that you have not marked: {}.{}</source>
        <translation>文件遵循针对 {} 的方案，因此有 {}未经您标记而保持浮点：{}。{}</translation>
    </message>
    <message>
        <source>The other tool&apos;s model may differ from this one. The format holds one encoding for each tensor, while here the tensors named {} each have several readers that round them in different ways.</source>
        <translation>另一工具生成的模型可能与此不同。该格式每个张量只能有一种编码，而此处张量 {} 各有多个读取方，舍入方式各不相同。</translation>
    </message>
    <message>
        <source>Widening the ranges, so that fewer values are clipped</source>
        <translation>放宽范围，以减少被截断的值</translation>
    </message>
    <message>
        <source>Choosing each range so that the next nodes get the least error</source>
        <translation>选择各范围，使后续节点的误差最小</translation>
    </message>
    <message>
        <source>Clipping as much as gives the best result for the task</source>
        <translation>按任务效果最佳的程度截断</translation>
    </message>
    <message>
        <source>Narrowing the ranges to what the calibration samples need</source>
        <translation>将范围收窄到校准样本所需</translation>
    </message>
    <message>
        <source>Worst sentences, {} of {}</source>
        <translation>最差的句子，第 {} 个，共 {} 个</translation>
    </message>
    <message>
        <source>Sentence {} of {}</source>
        <translation>第 {} 个句子，共 {} 个</translation>
    </message>
    <message>
        <source>Worst samples, {} of {}</source>
        <translation>最差的样本，第 {} 个，共 {} 个</translation>
    </message>
    <message>
        <source>Sample {} of {}</source>
        <translation>第 {} 个样本，共 {} 个</translation>
    </message>
    <message>
        <source>The tensor &apos;{}&apos; is no longer rounded. Analyze again</source>
        <translation>张量 &apos;{}&apos; 不再被舍入。请重新分析</translation>
    </message>
    <message>
        <source>The Samples tab changes a role</source>
        <translation>可在“样本”选项卡中更改角色</translation>
    </message>
    <message>
        <source>This file may give a worse model than Quantscope&apos;s own, because it fits your weights as they are, and not the repaired ones.</source>
        <translation>此文件得到的模型可能不如 Quantscope 自己的模型，因为它对应您原有的权重，而非修复后的权重。</translation>
    </message>
    <message>
        <source>{} Choose &quot;Full encodings, with a repaired model&quot; to hand those over too.</source>
        <translation>{}选择“完整编码，附带修复后的模型”可一并交付这些权重。</translation>
    </message>
    <message>
        <source>It is rounded to {}.</source>
        <translation>它被舍入为 {}。</translation>
    </message>
    <message>
        <source>It is rounded to {}, because {} runs in integers.</source>
        <translation>它被舍入为 {}，因为 {} 以整数运行。</translation>
    </message>
    <message>
        <source>It is rounded to {}, because {} is quantized.</source>
        <translation>它被舍入为 {}，因为 {} 已量化。</translation>
    </message>
    <message>
        <source>The automatic rule &quot;{}&quot; protects it.</source>
        <translation>自动规则“{}”保护了它。</translation>
    </message>
    <message>
        <source>It takes the precision of its input, which saves a conversion.</source>
        <translation>它沿用输入的精度，从而省去一次转换。</translation>
    </message>
    <message>
        <source>It stays in float, because its input is float and converting that would save no time.</source>
        <translation>它保持浮点，因为其输入是浮点，转换也不会节省时间。</translation>
    </message>
    <message>
        <source>It is held as float16, because the node that computes it runs in float16.</source>
        <translation>它以 float16 保存，因为计算它的节点以 float16 运行。</translation>
    </message>
    <message>
        <source>It is not rounded, because no node needs it in integers.</source>
        <translation>它未被舍入，因为没有节点需要其整数形式。</translation>
    </message>
    <message>
        <source>Its scales keep neighbouring weights at a sum of 128 at most, so that no CPU overflows.</source>
        <translation>其缩放因子使相邻权重之和不超过 128，因此任何 CPU 都不会溢出。</translation>
    </message>
    <message>
        <source>It is rounded with the range of the tensor &apos;{}&apos;, so that no conversion is needed between them.</source>
        <translation>它按张量“{}”的范围舍入，因此两者之间无需转换。</translation>
    </message>
    <message>
        <source>Fix them under Target &gt; Input Shapes.</source>
        <translation>请在“目标平台 &gt; 输入形状”中固定它们。</translation>
    </message>
    <message>
        <source>share of boxes kept</source>
        <translation>保留框的比例</translation>
    </message>
    <message>
        <source>{:.2f} MB</source>
        <translation>{:.2f} MB</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Cost: bit operations, where all 8-bit is 1×</source>
        <translation>开销：位运算量，全 8 位为 1×</translation>
    </message>
    <message>
        <source>Size of the quantized file</source>
        <translation>量化文件的大小</translation>
    </message>
    <message>
        <source>Latency on this machine, where float is 1×</source>
        <translation>本机延迟，浮点为 1×</translation>
    </message>
    <message>
        <source>Share of error</source>
        <translation>误差占比</translation>
    </message>
    <message>
        <source>The worst is {}. {}</source>
        <translation>最差的是 {}。{}</translation>
    </message>
    <message>
        <source>Each box is a part of the model, with its share of the output&apos;s error, the precisions of its nodes and the SNR behind it.</source>
        <translation>每个方框是模型的一部分，标有它在输出误差中的占比、各节点的精度以及其后的 SNR。</translation>
    </message>
    <message>
        <source>Each box is a part of the model, with the precisions of its nodes and the SNR behind it. The shares of the error were not measured.</source>
        <translation>每个方框是模型的一部分，标有各节点的精度以及其后的 SNR。未测量误差占比。</translation>
    </message>
    <message>
        <source>What causes the error?</source>
        <translation>误差从何而来？</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>How it was measured</source>
        <translation>测量方式</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The recipe as a file</source>
        <translation>配方文件</translation>
    </message>
    <message>
        <source>The model&apos;s modules</source>
        <translation>模型的模块</translation>
    </message>
    <message>
        <source>A report needs a run of the model as it is now, and these are of an earlier version. Restore one to measure it again.</source>
        <translation>报告需要当前模型的运行记录，而这些记录来自较早的版本。请恢复其中一条以重新测量。</translation>
    </message>
    <message>
        <source>It compares {} runs, and gives the details of run {}.</source>
        <translation>报告比较了 {} 条运行记录，并给出运行记录 {} 的详情。</translation>
    </message>
    <message>
        <source>It is of run {} alone. To compare runs in it, tick them on the Runs page.</source>
        <translation>报告只包含运行记录 {}。若要在其中比较多条记录，请在“运行记录”页勾选。</translation>
    </message>
    <message>
        <source>It lacks the shares of the error, which were not measured for that run. Restore the run to measure them.</source>
        <translation>报告缺少误差占比，因为该运行记录未测量此项。恢复该记录即可测量。</translation>
    </message>
    <message>
        <source>The page needs no other file. It includes the worst samples, so check those before you send it.</source>
        <translation>该网页不依赖其他文件。其中含有最差的样本，发送前请先检查。</translation>
    </message>
    <message>
        <source>Not all on the same samples</source>
        <translation>并非都使用相同的样本</translation>
    </message>
    <message>
        <source>Measured on {}</source>
        <translation>测量所用：{}</translation>
    </message>
    <message>
        <source>All on the same {}</source>
        <translation>均使用相同的 {}</translation>
    </message>
    <message numerus="yes">
        <source>{} settings</source>
        <translation>
            <numerusform>{} 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>The same in both: {} and {}</source>
        <translation>两者相同：{}和 {}</translation>
    </message>
    <message>
        <source>The same in both: {}</source>
        <translation>两者相同：{}</translation>
    </message>
    <message>
        <source>8-bit {}, 16-bit {}, float {}</source>
        <translation>8 位 {}，16 位 {}，浮点 {}</translation>
    </message>
    <message>
        <source>From run {}</source>
        <translation>源自运行记录 {}</translation>
    </message>
    <message>
        <source>From run {}: {}</source>
        <translation>源自运行记录 {}：{}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Rule or setting</source>
        <translation>规则或设置</translation>
    </message>
    <message>
        <source>Run {}</source>
        <translation>运行记录 {}</translation>
    </message>
    <message>
        <source>Their rules and settings are the same.</source>
        <translation>它们的规则和设置相同。</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>质量与代价</translation>
    </message>
    <message>
        <source>Goal {}</source>
        <translation>目标 {}</translation>
    </message>
    <message>
        <source>Run {} is the cheapest that meets the goal ({}).</source>
        <translation>运行记录 {} 是达到目标（{}）且开销最低的。</translation>
    </message>
    <message>
        <source>None of them meets the goal ({}).</source>
        <translation>它们都未达到目标（{}）。</translation>
    </message>
    <message>
        <source>Against run {}:</source>
        <translation>与运行记录 {} 相比：</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>不同之处</translation>
    </message>
    <message>
        <source>{} runs compared</source>
        <translation>{} 条运行记录的比较</translation>
    </message>
    <message>
        <source>The verdict above, and all that follows, is of run {}.</source>
        <translation>上方的结论及以下全部内容均针对运行记录 {}。</translation>
    </message>
    <message>
        <source>Solid: kept</source>
        <translation>实线：保留</translation>
    </message>
    <message>
        <source>Dashed: lost</source>
        <translation>虚线：丢失</translation>
    </message>
    <message>
        <source>Dotted: new</source>
        <translation>点线：新增</translation>
    </message>
    <message>
        <source>the {} labelled nodes</source>
        <translation>{} 个已标注的节点</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} 和 {}</translation>
    </message>
    <message>
        <source>{}, {} and {}</source>
        <translation>{}、{} 和 {}</translation>
    </message>
    <message>
        <source>The values stop being finite at {}.</source>
        <translation>从 {} 起，数值不再是有限值。</translation>
    </message>
    <message>
        <source>The SNR falls to {:.0f} dB at {}.</source>
        <translation>SNR 在 {1} 处降至 {0:.0f} dB。</translation>
    </message>
    <message>
        <source>The SNR falls by {:.0f} dB at {}.</source>
        <translation>SNR 在 {1} 处下降 {0:.0f} dB。</translation>
    </message>
    <message>
        <source>The rest of the model adds little error.</source>
        <translation>模型的其余部分几乎不增加误差。</translation>
    </message>
    <message>
        <source>The rest of the model loses another {:.0f} dB.</source>
        <translation>模型的其余部分又损失 {:.0f} dB。</translation>
    </message>
    <message>
        <source>The error arises elsewhere, most of all at {}.</source>
        <translation>误差产生于别处，主要在 {}。</translation>
    </message>
    <message>
        <source>Nowhere. The output has no error to speak of.</source>
        <translation>没有损失。输出几乎没有误差。</translation>
    </message>
    <message>
        <source>No layer stands out. The SNR falls in small steps, from {:.0f} to {:.0f} dB.</source>
        <translation>没有特别突出的层。SNR 从 {:.0f} dB 逐步降至 {:.0f} dB。</translation>
    </message>
    <message>
        <source>to {:.1f} dB</source>
        <translation>降至 {:.1f} dB</translation>
    </message>
    <message>
        <source>−{:.1f} dB</source>
        <translation>−{:.1f} dB</translation>
    </message>
    <message>
        <source>No tensor on the way to the output can be compared with the float model&apos;s.</source>
        <translation>通往输出的路径上没有可与浮点模型比较的张量。</translation>
    </message>
    <message>
        <source>These runs have no measured tensor in common.</source>
        <translation>这些运行记录没有共同的已测张量。</translation>
    </message>
    <message>
        <source>The runs end level.</source>
        <translation>各运行记录最终持平。</translation>
    </message>
    <message>
        <source>Run {} pulls ahead of run {} at {}.</source>
        <translation>运行记录 {0} 从 {2} 起领先于运行记录 {1}。</translation>
    </message>
    <message>
        <source>It leads by {:.1f} dB there, and by {:.1f} dB at the output.</source>
        <translation>在该处领先 {:.1f} dB，在输出处领先 {:.1f} dB。</translation>
    </message>
    <message>
        <source>It leads by {:.1f} dB at the output.</source>
        <translation>在输出处领先 {:.1f} dB。</translation>
    </message>
    <message>
        <source>Its output has no error to speak of.</source>
        <translation>其输出几乎没有误差。</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>无误差</translation>
    </message>
    <message>
        <source>Goal {:g} dB</source>
        <translation>目标 {:g} dB</translation>
    </message>
    <message>
        <source>Good from {:g} dB</source>
        <translation>{:g} dB 起为良好</translation>
    </message>
    <message>
        <source>{:g} dB</source>
        <translation>{:g} dB</translation>
    </message>
    <message>
        <source>Run {}: {}</source>
        <translation>运行记录 {}：{}</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{}，位于 {}</translation>
    </message>
    <message>
        <source>The line is the signal-to-noise ratio (SNR) against the float model, from the input to the output. Each fall of 3 dB doubles the error.</source>
        <translation>该曲线是从输入到输出相对于浮点模型的信噪比（SNR）。每下降 3 dB，误差加倍。</translation>
    </message>
    <message>
        <source>Where is the signal lost?</source>
        <translation>信号在哪里损失？</translation>
    </message>
    <message>
        <source>The tensors that lose most to their own rounding</source>
        <translation>因自身舍入而损失最大的张量</translation>
    </message>
    <message>
        <source>Layer SNR</source>
        <translation>逐层 SNR</translation>
    </message>
    <message>
        <source>Quantized by another tool</source>
        <translation>由其他工具量化</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>测量所用</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Quantization report</source>
        <translation>量化报告</translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation>MAC 占比</translation>
    </message>
    <message>
        <source>cannot be compared by {}</source>
        <translation>无法按 {} 比较</translation>
    </message>
    <message>
        <source>keeps as many boxes</source>
        <translation>保留的框数相同</translation>
    </message>
    <message numerus="yes">
        <source>{} more boxes</source>
        <translation>
            <numerusform>多 {} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} boxes fewer</source>
        <translation>
            <numerusform>少 {} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>keeps {}</source>
        <translation>保留的框{}</translation>
    </message>
    <message>
        <source>leaves {} at {}</source>
        <translation>使 {} 保持在 {}</translation>
    </message>
    <message>
        <source>raises {} from {} to {}</source>
        <translation>将 {} 从 {} 提高到 {}</translation>
    </message>
    <message>
        <source>lowers {} from {} to {}</source>
        <translation>将 {} 从 {} 降低到 {}</translation>
    </message>
    <message>
        <source>Its SNR is the same.</source>
        <translation>其 SNR 相同。</translation>
    </message>
    <message>
        <source>Its SNR is {:.1f} dB higher.</source>
        <translation>其 SNR 高 {:.1f} dB。</translation>
    </message>
    <message>
        <source>Its SNR is {:.1f} dB lower.</source>
        <translation>其 SNR 低 {:.1f} dB。</translation>
    </message>
    <message>
        <source>Its file is {:.0f}% larger.</source>
        <translation>其文件大 {:.0f}%。</translation>
    </message>
    <message>
        <source>Its file is {:.0f}% smaller.</source>
        <translation>其文件小 {:.0f}%。</translation>
    </message>
    <message>
        <source>{}, of {:.0f}</source>
        <translation>{}，共 {:.0f}</translation>
    </message>
    <message>
        <source>Run {} {} and {}.</source>
        <translation>运行记录 {} {}，{}。</translation>
    </message>
    <message>
        <source>Run {} {}.</source>
        <translation>运行记录 {} {}。</translation>
    </message>
    <message>
        <source>Tuned: {}</source>
        <translation>已调优：{}</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>{} no longer in {}</source>
        <translation>{} 不再使用 {}</translation>
    </message>
    <message>
        <source>Order of the rules</source>
        <translation>规则顺序</translation>
    </message>
    <message>
        <source>as it was</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>{} from the set {}</source>
        <translation>{} 个，取自 {}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>random data</source>
        <translation>随机数据</translation>
    </message>
    <message>
        <source>{} held out</source>
        <translation>留出 {} 个</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message numerus="yes">
        <source>{} more changes</source>
        <translation>
            <numerusform>另有 {} 处更改</numerusform>
        </translation>
    </message>
    <message>
        <source>{} and {} changed</source>
        <translation>更改了 {}和 {}</translation>
    </message>
    <message>
        <source>{} changed</source>
        <translation>更改了 {}</translation>
    </message>
    <message>
        <source>Calibration samples</source>
        <translation>校准样本</translation>
    </message>
    <message>
        <source>Evaluation samples</source>
        <translation>评估样本</translation>
    </message>
    <message>
        <source>Preparation of the samples</source>
        <translation>样本的预处理</translation>
    </message>
    <message>
        <source>it is not a file of runs that this version can replace, and it cannot be renamed: {}</source>
        <translation>它不是此版本可以替换的运行记录文件，且无法重命名：{}</translation>
    </message>
    <message>
        <source>its runs are of another model</source>
        <translation>其中的运行记录属于另一个模型</translation>
    </message>
    <message>
        <source>The project is open without its earlier runs, because {} cannot be used: {}.</source>
        <translation>项目已打开，但不含以前的运行记录，因为 {} 无法使用：{}。</translation>
    </message>
    <message>
        <source>it was written by a newer version of Quantscope</source>
        <translation>它由更新版本的 Quantscope 写入</translation>
    </message>
    <message>
        <source>the recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>a simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own runtime ({})</source>
        <translation>Quantscope 自带的运行时（{}）</translation>
    </message>
    <message>
        <source>They were measured on different samples, or on samples that were prepared differently.</source>
        <translation>它们是在不同的样本上，或在预处理方式不同的样本上测量的。</translation>
    </message>
    <message>
        <source>Run {} was measured on {}, and run {} on {}.</source>
        <translation>运行记录 {} 在 {}上测量，而运行记录 {} 在 {}上测量。</translation>
    </message>
    <message>
        <source>{} Choose separate evaluation samples to measure every run on the same ones.</source>
        <translation>{}请选择单独的评估样本，使每条运行记录都在相同的样本上测量。</translation>
    </message>
    <message>
        <source>Tuned for {}</source>
        <translation>按目标调优：{}</translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation>量化模型</translation>
    </message>
    <message>
        <source>Quantized model: {}</source>
        <translation>量化模型：{}</translation>
    </message>
    <message>
        <source>Another version of {}</source>
        <translation>{} 的另一个版本</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>浮点模型</translation>
    </message>
    <message>
        <source>Another version of the model</source>
        <translation>模型的另一个版本</translation>
    </message>
    <message>
        <source>Files of the samples</source>
        <translation>样本文件</translation>
    </message>
    <message>
        <source>The samples have changed</source>
        <translation>样本已更改</translation>
    </message>
    <message>
        <source>Measured with {}</source>
        <translation>依据：{}</translation>
    </message>
    <message>
        <source>They are of different versions of the float model.</source>
        <translation>它们属于浮点模型的不同版本。</translation>
    </message>
    <message>
        <source>Run {} is for {}, and run {} for {}.</source>
        <translation>运行记录 {} 针对 {}，而运行记录 {} 针对 {}。</translation>
    </message>
    <message>
        <source>The figures of run {} come from {}, and those of run {} from {}.</source>
        <translation>运行记录 {} 的数值来自{}，而运行记录 {} 的数值来自{}。</translation>
    </message>
    <message>
        <source>Runs {} and {} cannot be compared directly. {}</source>
        <translation>运行记录 {} 和 {} 不能直接比较。{}</translation>
    </message>
    <message>
        <source>No change that has an effect</source>
        <translation>没有产生影响的更改</translation>
    </message>
    <message>
        <source>A file of another tool</source>
        <translation>其他工具的文件</translation>
    </message>
    <message>
        <source>The first run</source>
        <translation>第一条运行记录</translation>
    </message>
    <message>
        <source>Same as run {}</source>
        <translation>与运行记录 {} 相同</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>weight-only</source>
        <translation>仅权重</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>min-max</source>
        <translation>最小-最大</translation>
    </message>
    <message>
        <source>percentile {}</source>
        <translation>百分位 {}</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Scales of weights</source>
        <translation>权重的缩放因子</translation>
    </message>
    <message>
        <source>per channel</source>
        <translation>逐通道</translation>
    </message>
    <message>
        <source>per tensor</source>
        <translation>逐张量</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>力度</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Blocks of weights</source>
        <translation>权重分块</translation>
    </message>
    <message>
        <source>Full-range weights</source>
        <translation>全范围权重</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Nodes that are not quantized</source>
        <translation>未量化的节点</translation>
    </message>
    <message>
        <source>Automatic rules</source>
        <translation>自动规则</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Automatic rule “{}”</source>
        <translation>自动规则“{}”</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Ranges set by hand</source>
        <translation>手动设置的范围</translation>
    </message>
    <message>
        <source>Range of {}</source>
        <translation>{} 的范围</translation>
    </message>
    <message>
        <source>Override of {}</source>
        <translation>{} 的覆盖</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Shape of the inputs</source>
        <translation>输入的形状</translation>
    </message>
    <message>
        <source>Shape of {}</source>
        <translation>{} 的形状</translation>
    </message>
    <message>
        <source>Highest opset</source>
        <translation>最高 opset</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>integer operators</source>
        <translation>整数算子</translation>
    </message>
    <message>
        <source>Weights in a second file</source>
        <translation>权重存入第二个文件</translation>
    </message>
    <message>
        <source>Role of the main output</source>
        <translation>主输出的角色</translation>
    </message>
    <message>
        <source>Role of {}</source>
        <translation>{} 的角色</translation>
    </message>
    <message>
        <source>Metric command</source>
        <translation>指标命令</translation>
    </message>
    <message>
        <source>ONNX Runtime wrote a profile that cannot be read</source>
        <translation>ONNX Runtime 写出的性能记录无法读取</translation>
    </message>
    <message>
        <source>This model takes text. Choose a file with one sentence on each line, or a table, or type your own. A few dozen typical sentences are enough.</source>
        <translation>此模型接收文本。请选择每行一句的文件或表格，也可以自己输入。几十个典型句子就够了。</translation>
    </message>
    <message>
        <source>This model takes images. Choose a folder with a few dozen that are like those it will see in use.</source>
        <translation>此模型接收图像。请选择一个文件夹，其中有几十张与实际使用时相似的图像。</translation>
    </message>
    <message>
        <source>This model seems to take audio. Choose a folder of typical recordings, or of arrays.</source>
        <translation>此模型似乎接收音频。请选择包含典型录音或数组的文件夹。</translation>
    </message>
    <message>
        <source>Choose a few dozen typical inputs, as .npy or .npz arrays, audio or .raw files.</source>
        <translation>请选择几十个典型输入，可以是 .npy 或 .npz 数组、音频或 .raw 文件。</translation>
    </message>
    <message>
        <source>This model takes the inputs {}. Choose a few dozen .npz files with an array for each, or a folder with a subfolder for each.</source>
        <translation>此模型的输入为 {}。请选择几十个为每个输入各含一个数组的 .npz 文件，或为每个输入各含一个子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Quantscope calibrates on {} of random numbers, which say little about real inputs.</source>
        <translation>Quantscope 使用 {}的随机数进行校准，它们很难反映真实输入。</translation>
    </message>
    <message>
        <source>Quantscope calibrates on {} and measures on the same, so the figures may be too good.</source>
        <translation>Quantscope 使用 {}校准，并在相同数据上测量，因此指标可能偏好。</translation>
    </message>
    <message>
        <source>Quantscope calibrates on {}, and measures on {}.</source>
        <translation>Quantscope 使用 {}校准，使用 {}测量。</translation>
    </message>
    <message>
        <source>{} normalized</source>
        <translation>{} 已归一化</translation>
    </message>
    <message>
        <source>{} {:.3g} to {:.3g}</source>
        <translation>{} {:.3g} 至 {:.3g}</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>正在调优</translation>
    </message>
    <message>
        <source>. The rules may count fewer nodes, since some follow a marked neighbour</source>
        <translation>。规则中统计的节点可能更少，因为有些节点跟随已标记的相邻节点</translation>
    </message>
    <message>
        <source>How much stronger the output is than its error. Every 6 dB halve the error.</source>
        <translation>输出比其误差强多少。每增加 6 dB，误差减半。</translation>
    </message>
    <message>
        <source>The SNR of the weakest part of an output that joins unlike quantities.</source>
        <translation>混合了不同量的输出中最弱部分的 SNR。</translation>
    </message>
    <message>
        <source>The share of samples whose true class comes first.</source>
        <translation>真实类别排在第一的样本比例。</translation>
    </message>
    <message>
        <source>The share of samples whose true class is among the first five.</source>
        <translation>真实类别排在前五的样本比例。</translation>
    </message>
    <message>
        <source>How many points of top-1 accuracy are lost against the float model.</source>
        <translation>与浮点模型相比损失了多少个百分点的 top-1 准确率。</translation>
    </message>
    <message>
        <source>The share of answers that are the same as the float model&apos;s.</source>
        <translation>与浮点模型相同的答案所占比例。</translation>
    </message>
    <message>
        <source>How far the probabilities are from the float model&apos;s. 0 means that they are equal.</source>
        <translation>概率与浮点模型相差多少。0 表示相同。</translation>
    </message>
    <message>
        <source>It counts both lost and new boxes. 1 means the same boxes as the float model finds.</source>
        <translation>同时计入丢失的框和新增的框。1 表示与浮点模型的框完全相同。</translation>
    </message>
    <message>
        <source>The share of the float model&apos;s boxes that the quantized model finds too.</source>
        <translation>浮点模型的框中，量化模型也能找到的比例。</translation>
    </message>
    <message>
        <source>How many of the float model&apos;s boxes the quantized model finds too, on these samples.</source>
        <translation>在这些样本上，浮点模型的框有多少个也被量化模型找到。</translation>
    </message>
    <message>
        <source>How many of the float model&apos;s boxes the quantized model misses, on these samples.</source>
        <translation>在这些样本上，浮点模型的框有多少个被量化模型漏掉。</translation>
    </message>
    <message>
        <source>How many boxes only the quantized model finds, on these samples.</source>
        <translation>在这些样本上，有多少个框只有量化模型找到。</translation>
    </message>
    <message>
        <source>How far the score of a kept box moves, on average.</source>
        <translation>保留框的分数平均变化多少。</translation>
    </message>
    <message>
        <source>The SNR of the keypoints, angles or mask weights that come with each box.</source>
        <translation>每个框附带的关键点、角度或掩码权重的 SNR。</translation>
    </message>
    <message>
        <source>The mean average precision against the true boxes, as COCO defines it.</source>
        <translation>按 COCO 定义、相对真实框的平均精度均值。</translation>
    </message>
    <message>
        <source>How closely the vectors point the same way as the float model&apos;s. 1 is the best.</source>
        <translation>向量与浮点模型的方向有多接近。1 为最佳。</translation>
    </message>
    <message>
        <source>The share of each sample&apos;s nearest neighbours that stay its nearest.</source>
        <translation>每个样本的最近邻中仍保持最近的比例。</translation>
    </message>
    <message>
        <source>How badly the model predicts the next token of the samples.</source>
        <translation>模型预测样本下一个 token 的困难程度。</translation>
    </message>
    <message>
        <source>The perplexity divided by the float model&apos;s. 1 means that nothing is lost.</source>
        <translation>困惑度除以浮点模型的困惑度。1 表示没有损失。</translation>
    </message>
    <message>
        <source>How well the masks overlap those of the float model. 1 is the best.</source>
        <translation>掩码与浮点模型的重合程度。1 为最佳。</translation>
    </message>
    <message>
        <source>How close the pixels are to the float model&apos;s. Every 6 dB halve the error.</source>
        <translation>像素与浮点模型有多接近。每增加 6 dB，误差减半。</translation>
    </message>
    <message>
        <source>How alike the images of the two models look. 1 is the best.</source>
        <translation>两个模型的图像看起来有多相似。1 为最佳。</translation>
    </message>
    <message>
        <source>An SNR for sound, which forgives a change of volume.</source>
        <translation>用于声音的 SNR，不计音量变化。</translation>
    </message>
    <message>
        <source>The number that your own command prints.</source>
        <translation>您自己的命令输出的数值。</translation>
    </message>
    <message>
        <source>The float model answers {}, with a probability of {:.0f}%.</source>
        <translation>浮点模型的答案是 {}，概率为 {:.0f}%。</translation>
    </message>
    <message>
        <source>The float model finds no object here.</source>
        <translation>浮点模型在此未找到物体。</translation>
    </message>
    <message numerus="yes">
        <source>{} objects</source>
        <translation>
            <numerusform>{} 个物体</numerusform>
        </translation>
    </message>
    <message>
        <source>The float model finds {} here.</source>
        <translation>浮点模型在此找到 {}。</translation>
    </message>
    <message>
        <source>Trying ways to prepare the images</source>
        <translation>正在尝试图像的预处理方式</translation>
    </message>
    <message>
        <source>Quantscope tried the usual values on {} of your images, and the model sees best with those below ({}).</source>
        <translation>Quantscope 在您的 {} 张图像上尝试了常用取值，模型在下列设置下识别得最好（{}）。</translation>
    </message>
    <message>
        <source>{} This is a guess, so compare it with how the model was trained.</source>
        <translation>{}这只是推测，请与模型训练时的设置核对。</translation>
    </message>
    <message>
        <source>{} Its output looks like that of {}, which decides the colour order and the fit.</source>
        <translation>{}其输出与 {} 的相似，颜色顺序和适配方式据此确定。</translation>
    </message>
    <message>
        <source>Choose the values and the colour order that it was trained with.</source>
        <translation>请选择训练时使用的取值和颜色顺序。</translation>
    </message>
    <message>
        <source>This model does not show how its images have to be prepared. {}</source>
        <translation>无法从此模型看出图像应如何预处理。{}</translation>
    </message>
    <message>
        <source>The model recognizes next to nothing in these images, however they are prepared. {}</source>
        <translation>无论如何预处理，模型在这些图像中几乎都识别不出内容。{}</translation>
    </message>
    <message>
        <source>Quantscope cannot try these images on the model. {}</source>
        <translation>Quantscope 无法在模型上试用这些图像。{}</translation>
    </message>
    <message>
        <source>{:.0f} of {:.0f}</source>
        <translation>{:.0f} / {:.0f}</translation>
    </message>
    <message>
        <source>{:.0f} lost · {:.0f} new</source>
        <translation>丢失 {:.0f} · 新增 {:.0f}</translation>
    </message>
    <message>
        <source>goal {:.0f}</source>
        <translation>目标 {:.0f}</translation>
    </message>
    <message>
        <source>goal: {} {}</source>
        <translation>目标：{} {}</translation>
    </message>
    <message>
        <source>float {}</source>
        <translation>浮点 {}</translation>
    </message>
    <message>
        <source>goal {}</source>
        <translation>目标 {}</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Meets your goal</source>
        <translation>已达到目标</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>有所下降</translation>
    </message>
    <message>
        <source>Below your goal</source>
        <translation>未达到目标</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无结论</translation>
    </message>
    <message>
        <source>The model keeps every box that the float model finds.</source>
        <translation>模型保留了浮点模型找到的每个框。</translation>
    </message>
    <message>
        <source>The model loses {} of the boxes that the float model finds.</source>
        <translation>浮点模型找到的框中，模型丢失了 {}。</translation>
    </message>
    <message>
        <source>Every answer is the same as the float model&apos;s.</source>
        <translation>每个答案都与浮点模型相同。</translation>
    </message>
    <message>
        <source>{} of the answers differ from the float model&apos;s.</source>
        <translation>{} 的答案与浮点模型不同。</translation>
    </message>
    <message>
        <source>{} of the nearest neighbours change.</source>
        <translation>{} 的最近邻发生变化。</translation>
    </message>
    <message>
        <source>There is no float model with samples to compare it with.</source>
        <translation>没有可供比较的浮点模型和样本。</translation>
    </message>
    <message>
        <source>But its shapes are open, so it would run on the CPU and not on the target.</source>
        <translation>但其形状未固定，因此会在 CPU 而非目标平台上运行。</translation>
    </message>
    <message>
        <source>The float model finds no object in these samples.</source>
        <translation>浮点模型在这些样本中未找到任何物体。</translation>
    </message>
    <message>
        <source>Checked, not run</source>
        <translation>已检查，未运行</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>CPU backend</source>
        <translation>CPU 后端</translation>
    </message>
    <message>
        <source>{} on the CPU</source>
        <translation>{}在 CPU 上</translation>
    </message>
    <message>
        <source>Ran on this PC, not a device</source>
        <translation>在本机而非设备上运行</translation>
    </message>
    <message>
        <source>{:.2f}× the time of float</source>
        <translation>耗时为浮点的 {:.2f}×</translation>
    </message>
    <message>
        <source>{:.0f}% of float</source>
        <translation>浮点的 {:.0f}%</translation>
    </message>
    <message>
        <source>{:.4g}% of boxes</source>
        <translation>{:.4g}% 的框</translation>
    </message>
    <message>
        <source>{:.4g} dB</source>
        <translation>{:.4g} dB</translation>
    </message>
    <message>
        <source>No box is lost or new. These are the photos whose scores move most.</source>
        <translation>没有丢失或新增的框。这些是得分变化最大的照片。</translation>
    </message>
    <message>
        <source>No box is lost here, but the quantized model adds {}.</source>
        <translation>这里没有丢失框，但量化模型新增了 {} 个。</translation>
    </message>
    <message>
        <source>The class stays the same in all of these, and only its probability moves.</source>
        <translation>这些样本的类别都没有变，只是概率有所变化。</translation>
    </message>
    <message>
        <source>The class changes in {} of these. For the float model, {} of those were close calls.</source>
        <translation>其中 {} 个样本的类别改变。对浮点模型而言，其中 {} 个本就难以区分。</translation>
    </message>
    <message>
        <source>The answer changes at {} of the {} tokens here.</source>
        <translation>这里有 {} 个词元（共 {} 个）的答案改变。</translation>
    </message>
    <message>
        <source>In {} of these {} texts, the token that changes most is “{}”.</source>
        <translation>在 {} 段文本（共 {} 段）中，变化最大的词元是“{}”。</translation>
    </message>
    <message>
        <source>A few tokens have far more error than the others.</source>
        <translation>少数词元的误差远大于其他词元。</translation>
    </message>
    <message>
        <source>The error is spread over all tokens, and none has more than {:.1f} times the usual one.</source>
        <translation>误差分散在所有词元上，没有一个超过通常误差的 {:.1f} 倍。</translation>
    </message>
    <message>
        <source>{} new</source>
        <translation>新增 {}</translation>
    </message>
    <message>
        <source>{} of {} kept</source>
        <translation>保留 {}/{}</translation>
    </message>
    <message>
        <source>{}, {} new</source>
        <translation>{}，新增 {}</translation>
    </message>
    <message>
        <source>class {}</source>
        <translation>类别 {}</translation>
    </message>
    <message>
        <source>No sample has a result that differs from the float model&apos;s.</source>
        <translation>所有样本的结果都与浮点模型相同。</translation>
    </message>
    <message>
        <source>In the worst one, {}.</source>
        <translation>在最差的样本中，{}。</translation>
    </message>
    <message>
        <source>These are the samples whose results change most.</source>
        <translation>这些是结果变化最大的样本。</translation>
    </message>
    <message>
        <source>The worst sample has an SNR of {:.1f} dB, and a typical one {:.1f} dB.</source>
        <translation>最差样本的 SNR 为 {:.1f} dB，典型样本为 {:.1f} dB。</translation>
    </message>
    <message>
        <source>{} of {} answers change</source>
        <translation>{}/{} 个答案改变</translation>
    </message>
    <message>
        <source>{} keeps {:.0f}</source>
        <translation>{} 保留 {:.0f}</translation>
    </message>
    <message>
        <source>{} has {}</source>
        <translation>{} 为 {}</translation>
    </message>
    <message>
        <source>{} changes it</source>
        <translation>{} 有改变</translation>
    </message>
    <message>
        <source>{} keeps it</source>
        <translation>{} 保持不变</translation>
    </message>
    <message>
        <source>{} changes {:.1f}%</source>
        <translation>{} 改变 {:.1f}%</translation>
    </message>
    <message>
        <source>“{}”, with {}</source>
        <translation>“{}”，{}</translation>
    </message>
    <message>
        <source>“{}” instead of “{}” after “{}”</source>
        <translation>“{}”而非“{}”，位于“{}”之后</translation>
    </message>
    <message>
        <source>“{}” instead of “{}” at “{}”</source>
        <translation>“{}”而非“{}”，位于“{}”处</translation>
    </message>
    <message>
        <source>Largest change: {}</source>
        <translation>最大变化：{}</translation>
    </message>
    <message>
        <source>The model receives this text as {}.</source>
        <translation>模型以 {}的形式接收此文本。</translation>
    </message>
    <message>
        <source>The float model cannot run on {}, so check the sizes and the other options below. {}</source>
        <translation>浮点模型无法在 {} 上运行，请检查下面的尺寸和其他选项。{}</translation>
    </message>
    <message>
        <source>This file is for {}, but its precisions and figures are those of the target {}.</source>
        <translation>此文件用于 {}，但其精度和指标来自目标平台 {}。</translation>
    </message>
    <message>
        <source>Switch to {}</source>
        <translation>切换到 {}</translation>
    </message>
    <message>
        <source>{}. The runs disagree, so this machine may be too busy to time the model</source>
        <translation>{}。各次测量相差较大，本机可能过于繁忙，无法准确计时</translation>
    </message>
    <message>
        <source>{} for one sample: {} in 8 bits, {} in 16-bit integers and {} in float</source>
        <translation>每个样本 {}：8 位占 {}，16 位整数占 {}，浮点占 {}</translation>
    </message>
    <message>
        <source>{:.2f}× the bit operations of a model that is all 8-bit, and {} between precisions</source>
        <translation>位运算量为全 8 位模型的 {:.2f}×，精度之间有 {}</translation>
    </message>
    <message>
        <source>Preparing the model for this change</source>
        <translation>正在为此更改准备模型</translation>
    </message>
    <message>
        <source>Checking the samples</source>
        <translation>正在检查样本</translation>
    </message>
    <message numerus="yes">
        <source>{} runs</source>
        <translation>
            <numerusform>{} 条运行记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the overrides</source>
        <translation>正在读取覆盖</translation>
    </message>
    <message>
        <source>That is only {} of the {}-bit range.</source>
        <translation>这只占 {} 的 {} 位范围。</translation>
    </message>
    <message>
        <source>Run {}: cheapest that meets the goal</source>
        <translation>运行记录 {}：达标且开销最低</translation>
    </message>
    <message>
        <source>Run {}: smallest that meets the goal</source>
        <translation>运行记录 {}：达标且体积最小</translation>
    </message>
    <message>
        <source>Run {}: fastest that meets the goal</source>
        <translation>运行记录 {}：达标且速度最快</translation>
    </message>
    <message>
        <source>As the recipe intends: {}</source>
        <translation>配方有意如此：{}</translation>
    </message>
    <message>
        <source>Run {} is the smallest that meets the goal ({}).</source>
        <translation>运行记录 {} 是达到目标（{}）且体积最小的。</translation>
    </message>
    <message>
        <source>Only {} of the error arises there, and the rest is spread over the model.</source>
        <translation>只有 {} 的误差产生于此，其余分散在整个模型中。</translation>
    </message>
    <message>
        <source>Their simulated SNRs at the output differ by {:.1f} dB at most.</source>
        <translation>它们在输出处的模拟 SNR 最多相差 {:.1f} dB。</translation>
    </message>
    <message>
        <source>That holds only in the simulation, and not when the model runs.</source>
        <translation>这只在模拟中成立，实际运行模型时并非如此。</translation>
    </message>
    <message>
        <source>{:.1f} dB, simulated {:.1f}</source>
        <translation>{:.1f} dB，模拟 {:.1f}</translation>
    </message>
    <message>
        <source>Starting recipe</source>
        <translation>初始配方</translation>
    </message>
    <message>
        <source>Neighbours that round the same tensors are marked too.</source>
        <translation>舍入相同张量的相邻节点也会被标记。</translation>
    </message>
    <message>
        <source>It takes about {:.1f}× the time of float (now {:.1f}×).</source>
        <translation>耗时约为浮点的 {:.1f}×（目前为 {:.1f}×）。</translation>
    </message>
    <message>
        <source>{} (rest)</source>
        <translation>{}（其余）</translation>
    </message>
    <message>
        <source>Position {} reaches {:.3g}</source>
        <translation>位置 {} 达到 {:.3g}</translation>
    </message>
    <message>
        <source>Position {} is off by {:.2g}</source>
        <translation>位置 {} 的偏差为 {:.2g}</translation>
    </message>
    <message>
        <source>Cost vs 8-bit</source>
        <translation>相对 8 位的开销</translation>
    </message>
    <message>
        <source>{} So few give only rough figures, so add more if you have any.</source>
        <translation>{}样本太少，指标只是粗略的，如有更多请添加。</translation>
    </message>
    <message>
        <source>{} of the {} lost boxes</source>
        <translation>有 {} 个丢失的框（共 {} 个）</translation>
    </message>
    <message>
        <source>The lost box</source>
        <translation>丢失的那个框</translation>
    </message>
    <message>
        <source>All {} lost boxes</source>
        <translation>全部 {} 个丢失的框</translation>
    </message>
    <message>
        <source>{} scored just above the threshold of {:.2f}.</source>
        <translation>{}得分仅略高于阈值 {:.2f}。</translation>
    </message>
    <message>
        <source>{} came back with another class.</source>
        <translation>{}只是变成了另一个类别。</translation>
    </message>
    <message>
        <source>{} held a small object.</source>
        <translation>{}是小物体。</translation>
    </message>
    <message>
        <source>{} scored well above the threshold of {:.2f}.</source>
        <translation>{}得分远高于阈值 {:.2f}。</translation>
    </message>
    <message numerus="yes">
        <source>{} other samples</source>
        <translation>
            <numerusform>另外 {} 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>{} did not change.</source>
        <translation>{}没有变化。</translation>
    </message>
    <message>
        <source>needs as many bit operations</source>
        <translation>位运算量相同</translation>
    </message>
    <message>
        <source>needs {:.1f} times the bit operations</source>
        <translation>位运算量为 {:.1f} 倍</translation>
    </message>
    <message>
        <source>needs {:.0f}% more bit operations</source>
        <translation>位运算量多 {:.0f}%</translation>
    </message>
    <message>
        <source>needs {:.0f}% fewer bit operations</source>
        <translation>位运算量少 {:.0f}%</translation>
    </message>
    <message>
        <source>Few samples, so the {} could be {} to {}.</source>
        <translation>样本较少，{}可能在 {} 至 {} 之间。</translation>
    </message>
    <message>
        <source>static with scales per token</source>
        <translation>静态，带逐词元缩放因子</translation>
    </message>
    <message>
        <source>The model has a cache, but fed with its own it does not give what it gives in one pass. So it was calibrated and measured on whole texts only, and never token by token.</source>
        <translation>模型带有缓存，但输入自身的缓存后，其结果与一次性运行的结果不同。因此只用整段文本进行了校准和测量，从未逐词元运行。</translation>
    </message>
    <message>
        <source>With 8-bit steps from 0 to 1, &apos;{}&apos; would keep {}.</source>
        <translation>若在 0 到 1 之间使用 8 位步长，&apos;{}&apos; 将保留 {}。</translation>
    </message>
    <message>
        <source>{} is part of an attention block. In 8 bits, its many small probabilities round to zero.</source>
        <translation>{} 属于注意力块。在 8 位下，其中大量较小的概率会舍入为零。</translation>
    </message>
    <message>
        <source>Rounding {} in blocks with GPTQ</source>
        <translation>用 GPTQ 按块舍入 {}</translation>
    </message>
    <message>
        <source>Conditioning {}</source>
        <translation>预调整 {}</translation>
    </message>
    <message>
        <source>it is for static and weight-only quantization</source>
        <translation>它用于静态量化和仅权重量化</translation>
    </message>
    <message>
        <source>blocks leave a layer with 8-bit activations no integer kernel</source>
        <translation>使用分块时，8 位激活的层没有可用的整数内核</translation>
    </message>
    <message>
        <source>it sets its own ranges, and the recipe uses {} calibration</source>
        <translation>它自行设定范围，而配方使用 {} 校准</translation>
    </message>
    <message>
        <source>Conditioning of matrix products</source>
        <translation>矩阵乘法的预调整</translation>
    </message>
    <message>
        <source>the interface of version 0.1.0 cannot hold its result</source>
        <translation>0.1.0 版的接口无法容纳其结果</translation>
    </message>
    <message>
        <source>the target {} does not run the nodes that it adds beside its integer kernels</source>
        <translation>目标平台 {} 不会在整数内核旁运行它所添加的节点</translation>
    </message>
    <message>
        <source>no matrix product with a stored weight runs on uint8 activations, or on rounded weights alone</source>
        <translation>没有任何带存储权重的矩阵乘法使用 uint8 激活或仅使用舍入后的权重</translation>
    </message>
    <message>
        <source>weight-only mode rounds no activations</source>
        <translation>仅权重模式不舍入激活</translation>
    </message>
    <message>
        <source>it measures scales as the model runs, and the mode is static</source>
        <translation>它在模型运行时测量缩放因子，而当前模式为静态</translation>
    </message>
    <message>
        <source>Outlier channels apart</source>
        <translation>分离离群通道</translation>
    </message>
    <message>
        <source>Smoothing before each product</source>
        <translation>每次乘法前平滑</translation>
    </message>
    <message>
        <source>Hadamard blocks</source>
        <translation>Hadamard 分块</translation>
    </message>
    <message>
        <source>Scales per token</source>
        <translation>逐词元缩放因子</translation>
    </message>
    <message>
        <source>no layer of this model can take it</source>
        <translation>此模型没有任何层能使用它</translation>
    </message>
    <message>
        <source>GPTQ rounded {} in parts of {} inputs at most, because one Hessian for all would be too large.</source>
        <translation>GPTQ 将 {} 分成每份至多 {} 个输入进行舍入，因为全部输入的 Hessian 矩阵过大。</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own model conditions {}. That takes nodes which the format {} cannot express, so this file has plain scales for those layers, and can give a worse model.</source>
        <translation>Quantscope 自己的模型预调整了 {}。这需要格式 {} 无法表达的节点，因此本文件对这些层只有普通的缩放因子，得到的模型可能更差。</translation>
    </message>
    <message>
        <source>It runs on {} weights, as {}.</source>
        <translation>它使用 {} 权重，以 {} 运行。</translation>
    </message>
    <message>
        <source>It handles attention scores or probabilities, most of which lie below one 8-bit step.</source>
        <translation>它处理注意力得分或概率，其中大多数小于一个 8 位步长。</translation>
    </message>
    <message>
        <source>Attention probabilities</source>
        <translation>注意力概率</translation>
    </message>
    <message>
        <source>{} outlier channels apart in a float product</source>
        <translation>{} 个离群通道分离到浮点乘法中</translation>
    </message>
    <message>
        <source>smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Hadamard blocks of {}</source>
        <translation>大小为 {} 的 Hadamard 分块</translation>
    </message>
    <message>
        <source>a scale per token</source>
        <translation>逐词元缩放因子</translation>
    </message>
    <message>
        <source>outlier channels apart in {}</source>
        <translation>{} 个分离离群通道</translation>
    </message>
    <message>
        <source>smoothing in {}</source>
        <translation>{} 个平滑</translation>
    </message>
    <message>
        <source>Hadamard blocks in {}</source>
        <translation>{} 个使用 Hadamard 分块</translation>
    </message>
    <message>
        <source>scales per token in {}</source>
        <translation>{} 个使用逐词元缩放因子</translation>
    </message>
    <message>
        <source>Conditioned layers</source>
        <translation>经过预调整的层</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>auto is static, with a scale per token for the layers that need it. Also static, or without calibration dynamic or weight-only (auto)</source>
        <translation>auto 即静态，但对需要的层使用逐词元缩放因子。也可选 static，或无需校准的 dynamic、weight-only（auto）</translation>
    </message>
    <message>
        <source>because the values {} are rounded to {} bits. They are conditioned first, and keep {:.0f} dB.</source>
        <translation>因为{}的值被舍入到 {} 位。它们先经过预调整，保留 {:.0f} dB。</translation>
    </message>
    <message>
        <source>The mask is minus infinity, which no range can hold.</source>
        <translation>掩码为负无穷，任何范围都无法容纳。</translation>
    </message>
    <message>
        <source>it is a part of the method {}, which you have switched off</source>
        <translation>它是方法 {} 的一部分，而您已关闭该方法</translation>
    </message>
    <message>
        <source>Your ranges or overrides keep {} from being conditioned, which can cost accuracy.</source>
        <translation>您设置的范围或覆盖项使 {} 无法预调整，这可能降低精度。</translation>
    </message>
    <message>
        <source>Its operands are conditioned to round well: {}.</source>
        <translation>它的操作数经过预调整以便于舍入：{}。</translation>
    </message>
    <message>
        <source>It stays float, and {} rounds a conditioned copy: {}.</source>
        <translation>它保持浮点，{} 舍入的是经过预调整的副本：{}。</translation>
    </message>
    <message>
        <source>It is conditioned before it is rounded: {}.</source>
        <translation>它先经过预调整再舍入：{}。</translation>
    </message>
    <message>
        <source>Split Attention into a MatMul, and a MultiHeadAttention that stays in float, in {}.</source>
        <translation>已在 {} 将 Attention 拆分为 MatMul 和保持浮点的 MultiHeadAttention。</translation>
    </message>
    <message>
        <source>It makes the result worse.</source>
        <translation>这会使结果变差。</translation>
    </message>
    <message>
        <source>{}, such as &apos;{}&apos;. {}</source>
        <translation>{}，例如“{}”。{}</translation>
    </message>
    <message>
        <source>{} of {} convolutions and matrix products read quantized weights and float activations ({})</source>
        <translation>{1} 个卷积和矩阵乘法中有 {0} 个读取量化权重和浮点激活值（{2}）</translation>
    </message>
    <message>
        <source>{}. In {} of them, only the weights are quantized</source>
        <translation>{}。其中 {} 个只量化了权重</translation>
    </message>
    <message>
        <source>Weight-only</source>
        <translation>仅权重</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own ONNX Runtime</source>
        <translation>Quantscope 自带的 ONNX Runtime</translation>
    </message>
    <message>
        <source>{}, with the providers {}</source>
        <translation>{}，含提供程序 {}</translation>
    </message>
    <message>
        <source>The model is slower than in float, because float nodes between integer ones, such as &apos;{}&apos;, need conversions.</source>
        <translation>该模型比浮点模型更慢，因为整数节点之间的浮点节点（例如 &apos;{}&apos;）需要转换。</translation>
    </message>
    <message>
        <source>No loss lasts to the end. The SNR is {:.0f} dB at the start, and {:.0f} dB at the output.</source>
        <translation>没有损失持续到最后。SNR 在起点为 {:.0f} dB，在输出处为 {:.0f} dB。</translation>
    </message>
    <message>
        <source>Latency, size and bit operations are ratios to the float model.</source>
        <translation>延迟、大小和位运算量均为相对于浮点模型的比值。</translation>
    </message>
    <message>
        <source>The channels of {} have other scales in this file, as after equalization. Their figures allow for that. The weights that hold these scales get no figures.</source>
        <translation>此文件中 {} 的各通道尺度不同，类似均衡化之后。其指标已考虑这一点。包含这些尺度的权重不给出指标。</translation>
    </message>
    <message>
        <source>The goal of {} is not met by any recipe that tuning ran on your runtime. The nearest is {}. The simulation says that another recipe meets it, but that one was not run there.</source>
        <translation>调优在您的运行时上运行过的配方均未达到目标（{}）。最接近的结果：{}。模拟表明另一个配方可以达到目标，但它未在该运行时上运行。</translation>
    </message>
    <message>
        <source>{} of {} layers on integer weights</source>
        <translation>{1} 层中有 {0} 层使用整数权重</translation>
    </message>
    <message>
        <source>{} of {} layers in integers</source>
        <translation>{1} 层中有 {0} 层以整数运行</translation>
    </message>
    <message>
        <source>
The {} tensors, of {}, with the lowest cumulative SNR, in the model&apos;s order (--all lists every one):</source>
        <translation>
{1} 个张量中累积 SNR 最低的 {0} 个，按模型中的顺序排列（--all 可列出全部）：</translation>
    </message>
    <message>
        <source>Timings scatter, so a recipe with more promoted nodes is chosen only if it is clearly faster.</source>
        <translation>计时结果有波动，因此提升节点更多的配方只有在明显更快时才会被选中。</translation>
    </message>
    <message>
        <source>It has no stored weights, and here only those are quantized.</source>
        <translation>它没有存储的权重，而此处只量化存储的权重。</translation>
    </message>
</context>
<context>
    <name>EvidenceCell</name>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
</context>
<context>
    <name>MacCell</name>
    <message>
        <source>Share of MACs</source>
        <translation>MAC 占比</translation>
    </message>
    <message>
        <source>8-bit %1, 16-bit %2, float %3</source>
        <translation>8 位 %1，16 位 %2，浮点 %3</translation>
    </message>
    <message>
        <source>MACs are the multiply-accumulates of the layers.</source>
        <translation>MAC 是各层的乘加运算。</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 位</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 位</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
</context>
<context>
    <name>MarkWords</name>
    <message>
        <source>%1: %2-bit weights and float activations</source>
        <translation>%1：%2 位权重，浮点激活</translation>
    </message>
    <message>
        <source>%1: %2-bit weights and %3-bit activations</source>
        <translation>%1：%2 位权重，%3 位激活</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Quantscope</source>
        <translation>关于 Quantscope(&amp;A)</translation>
    </message>
    <message>
        <source>Runs models with ONNX Runtime %1.
Free software under the GNU GPL, version 3 or later.
The German and Chinese texts are model-translated.</source>
        <translation>使用 ONNX Runtime %1 运行模型。
本程序是自由软件，采用 GNU GPL 第 3 版或更高版本授权。
德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation>加载配方(&amp;L)…</translation>
    </message>
    <message>
        <source>Save Reci&amp;pe…</source>
        <translation>保存配方(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Import Overrides…</source>
        <translation>导入覆盖(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Check Overrides…</source>
        <translation>检查覆盖(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Quantized &amp;Model…</source>
        <translation>量化模型(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation>HTML 报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>复制为命令行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy Names</source>
        <translation>复制名称(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear Mark</source>
        <translation>清除标记(&amp;C)</translation>
    </message>
    <message>
        <source>Select the Enclosing &amp;Module</source>
        <translation>选择所在模块(&amp;M)</translation>
    </message>
    <message>
        <source>Select Everything &amp;Between</source>
        <translation>选择之间的所有节点(&amp;B)</translation>
    </message>
    <message>
        <source>Select Everything &amp;Upstream</source>
        <translation>选择所有上游节点(&amp;U)</translation>
    </message>
    <message>
        <source>Select Everything &amp;Downstream</source>
        <translation>选择所有下游节点(&amp;D)</translation>
    </message>
    <message>
        <source>Clear All &amp;Overrides</source>
        <translation>清除所有覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Clear overrides</source>
        <translation>清除覆盖</translation>
    </message>
    <message>
        <source>Type a &amp;Pattern</source>
        <translation>输入匹配模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;QDQ Preview</source>
        <translation>QDQ 预览(&amp;Q)</translation>
    </message>
    <message>
        <source>As E&amp;xecuted</source>
        <translation>实际执行(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Attributes</source>
        <translation>属性(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>权重(&amp;W)</translation>
    </message>
    <message>
        <source>Mo&amp;dules</source>
        <translation>模块(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Horizontal</source>
        <translation>水平布局(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fold All</source>
        <translation>全部折叠(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
    <message>
        <source>Leave &amp;Body</source>
        <translation>离开子图(&amp;B)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>实际大小(&amp;S)</translation>
    </message>
    <message>
        <source>Fit &amp;Everything</source>
        <translation>适应窗口(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Go to the Inputs</source>
        <translation>转到输入(&amp;J)</translation>
    </message>
    <message>
        <source>Move Focus to the &amp;Canvas</source>
        <translation>将焦点移到画布(&amp;C)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>The language changes when Quantscope starts again.</source>
        <translation>语言将在 Quantscope 下次启动时切换。</translation>
    </message>
    <message>
        <source>Choose &amp;Data…</source>
        <translation>选择数据(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Analyze</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>调优(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare with a Quantized Model…</source>
        <translation>与量化模型比较(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Execution Provider</source>
        <translation>执行提供程序(&amp;E)</translation>
    </message>
    <message>
        <source>The provider cannot be used.</source>
        <translation>无法使用该提供程序。</translation>
    </message>
    <message>
        <source>Nothing lies between these nodes.</source>
        <translation>这些节点之间没有其他节点。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Select the Enclosing Bloc&amp;k</source>
        <translation>选择所在结构块(&amp;K)</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>重新加载(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Weights and Activations Apart</source>
        <translation>分别指定权重和激活(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Goal…</source>
        <translation>目标(&amp;G)…</translation>
    </message>
    <message>
        <source>R&amp;untime…</source>
        <translation>运行时(&amp;U)…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Drawing as &amp;SVG…</source>
        <translation>图形另存为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Drawing as &amp;PNG…</source>
        <translation>图形另存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Bloc&amp;ks</source>
        <translation>块(&amp;K)</translation>
    </message>
    <message>
        <source>Shape A&amp;rithmetic</source>
        <translation>形状运算(&amp;R)</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>分栏</translation>
    </message>
    <message>
        <source>Plain &amp;View</source>
        <translation>原始视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Input Shapes…</source>
        <translation>输入形状(&amp;I)…</translation>
    </message>
    <message>
        <source>Com&amp;pare Later Results with This Run</source>
        <translation>将之后的结果与此次运行比较(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Walk-through</source>
        <translation>入门演练(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Patterns</source>
        <translation>匹配模式(&amp;P)</translation>
    </message>
    <message>
        <source>Change input shapes</source>
        <translation>更改输入形状</translation>
    </message>
    <message>
        <source>Overrides (JSON) for another tool</source>
        <translation>供其他工具使用的覆盖设置 (JSON)</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Navi&amp;gate</source>
        <translation>导航</translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>The file is gone</source>
        <translation>文件已不存在</translation>
    </message>
    <message>
        <source>The model has moved</source>
        <translation>模型已被移动</translation>
    </message>
    <message>
        <source>Locate it…</source>
        <translation>查找…</translation>
    </message>
</context>
<context>
    <name>TaskCell</name>
    <message>
        <source>The task&apos;s figure</source>
        <translation>任务指标</translation>
    </message>
    <message>
        <source>Set a goal…</source>
        <translation>设定目标…</translation>
    </message>
</context>
<context>
    <name>quantscope::Activity</name>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1，%2 / %3</translation>
    </message>
</context>
<context>
    <name>quantscope::AwaitedResults</name>
    <message>
        <source>Choose Samples…</source>
        <translation>选择样本…</translation>
    </message>
    <message>
        <source>This fills in when the analysis is done.</source>
        <translation>分析完成后会显示在这里。</translation>
    </message>
    <message>
        <source>There are no figures, because the analysis failed. The Messages tab says why.</source>
        <translation>分析失败，因此没有指标。原因见“消息”选项卡。</translation>
    </message>
    <message>
        <source>There are no figures, because the analysis has not run to its end.</source>
        <translation>分析尚未完成，因此没有指标。</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
</context>
<context>
    <name>quantscope::BaselineChooser</name>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>No run</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>quantscope::CanvasBar</name>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>QDQ preview</source>
        <translation>QDQ 预览</translation>
    </message>
    <message>
        <source>As executed</source>
        <translation>实际执行</translation>
    </message>
    <message>
        <source>As nodes</source>
        <translation>显示为节点</translation>
    </message>
    <message>
        <source>Draw Q and DQ as nodes</source>
        <translation>将 Q 和 DQ 绘制为节点</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Show the tree of modules</source>
        <translation>显示模块树</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Draw a layer with its normalization and activation as one card, and hide shape arithmetic</source>
        <translation>将一层及其归一化和激活画成一张卡片，并隐藏形状运算</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>分栏</translation>
    </message>
    <message>
        <source>Cut a long chain into columns</source>
        <translation>将长链分成多栏</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Draw every node by itself in its operator&apos;s colour, as Netron does</source>
        <translation>像 Netron 一样，按算子的颜色单独绘制每个节点</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>缩小（Ctrl+-）</translation>
    </message>
    <message>
        <source>Actual size (Ctrl+0)</source>
        <translation>实际大小（Ctrl+0）</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>放大（Ctrl++）</translation>
    </message>
    <message>
        <source>Fit everything (Ctrl+9)</source>
        <translation>显示全部（Ctrl+9）</translation>
    </message>
    <message>
        <source>As executed (predicted)</source>
        <translation>实际执行（预测）</translation>
    </message>
    <message>
        <source>The graph that ONNX Runtime runs, after it has fused the quantized model</source>
        <translation>ONNX Runtime 融合量化模型后实际运行的计算图</translation>
    </message>
    <message>
        <source>This target cannot run here, so its kernels are predicted from its file</source>
        <translation>此目标平台无法在本机运行，其内核根据目标平台文件预测</translation>
    </message>
    <message>
        <source>The partitions are those of your runtime. The kernels&apos; names come from the target&apos;s file</source>
        <translation>分区来自您的运行时。内核的名称来自目标平台文件</translation>
    </message>
</context>
<context>
    <name>quantscope::CanvasPane</name>
    <message>
        <source>Entered bodies</source>
        <translation>已进入的子图</translation>
    </message>
    <message>
        <source>Open an ONNX model (Ctrl+O), or drop one here.</source>
        <translation>打开 ONNX 模型（Ctrl+O），或将其拖放到此处。</translation>
    </message>
    <message>
        <source>Go back here (Backspace)</source>
        <translation>返回此处（Backspace）</translation>
    </message>
</context>
<context>
    <name>quantscope::CostPanel</name>
    <message>
        <source>Quality against cost</source>
        <translation>质量与代价</translation>
    </message>
    <message>
        <source>Figure to compare the runs by</source>
        <translation>用于比较运行记录的指标</translation>
    </message>
    <message>
        <source>Cost to compare the runs by</source>
        <translation>用于比较运行记录的开销</translation>
    </message>
    <message>
        <source>by</source>
        <translation>对</translation>
    </message>
</context>
<context>
    <name>quantscope::DataDialog</name>
    <message>
        <source>Calibration samples</source>
        <translation>校准样本</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>The true boxes were found.</source>
        <translation>已找到真实框。</translation>
    </message>
    <message>
        <source>The true classes were found.</source>
        <translation>已找到真实类别。</translation>
    </message>
    <message>
        <source>Choose Samples</source>
        <translation>选择样本</translation>
    </message>
    <message>
        <source>A folder or a file</source>
        <translation>文件夹或文件</translation>
    </message>
    <message>
        <source>Type…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>Limits, labels and other options</source>
        <translation>数量、标签和其他选项</translation>
    </message>
    <message>
        <source>Which files can I use?</source>
        <translation>可以使用哪些文件？</translation>
    </message>
    <message>
        <source>Use these samples</source>
        <translation>使用这些样本</translation>
    </message>
    <message>
        <source>The model&apos;s preprocessor_config.json fills in whatever you leave as it is here. The preview shows the result.</source>
        <translation>您在此未更改的选项由模型的 preprocessor_config.json 决定。预览会显示结果。</translation>
    </message>
    <message>
        <source>Each sample appears here once you have chosen some.</source>
        <translation>选择样本后，它们会显示在这里。</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Trying the usual ways to prepare these images on the model…</source>
        <translation>正在模型上尝试这些图像的常用预处理方式…</translation>
    </message>
    <message>
        <source>Whole recordings may be too long for this model. Give the length of a frame, such as 512.</source>
        <translation>整段录音对此模型可能太长。请指定帧长，例如 512。</translation>
    </message>
    <message>
        <source>These samples cannot be shown.</source>
        <translation>无法显示这些样本。</translation>
    </message>
</context>
<context>
    <name>quantscope::DepthChoices</name>
    <message>
        <source>Quantscope&apos;s own model, for comparison</source>
        <translation>Quantscope 自己的模型（供对比）</translation>
    </message>
    <message>
        <source>Full encodings, with a repaired model</source>
        <translation>完整编码，附带修复后的模型</translation>
    </message>
    <message>
        <source>Full encodings</source>
        <translation>完整编码</translation>
    </message>
    <message>
        <source>Every scale, for your model as it is.</source>
        <translation>全部缩放因子，适用于您原有的模型。</translation>
    </message>
    <message>
        <source>Precisions only</source>
        <translation>仅精度</translation>
    </message>
    <message>
        <source>Every scale, and a copy of your model whose weights Quantscope has adjusted for rounding.</source>
        <translation>全部缩放因子，以及一份模型副本，其权重已由 Quantscope 针对舍入调整。</translation>
    </message>
    <message>
        <source>Only the types. The other tool chooses its own ranges, so this result is an estimate.</source>
        <translation>仅类型。另一工具会自行选择范围，因此该结果是估计值。</translation>
    </message>
</context>
<context>
    <name>quantscope::DetailsTree</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>累积 SNR</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>所选节点</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 版本</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>对应的原节点</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>To</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Quantization (out of date)</source>
        <translation>量化（已过期）</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>As the compared file has it.</source>
        <translation>以所比较的文件为准。</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>存储类型</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>rescaled by equalization; the figures are those after it</source>
        <translation>已通过均衡化重新缩放；所示为缩放后的指标</translation>
    </message>
    <message>
        <source>Local SNR</source>
        <translation>局部 SNR</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放因子</translation>
    </message>
    <message>
        <source>%1 to %2, in blocks of %3 on axis %4</source>
        <translation>%1 到 %2，沿轴 %4 每 %3 个一块</translation>
    </message>
    <message>
        <source>%1 to %2, per channel on axis %3</source>
        <translation>%1 到 %2，沿轴 %3 逐通道</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>one for each scale</source>
        <translation>每个缩放因子各一个</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>截断比例</translation>
    </message>
    <message>
        <source>Stored values</source>
        <translation>存储的值</translation>
    </message>
    <message>
        <source>Extremes</source>
        <translation>极值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>权重大小</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
</context>
<context>
    <name>quantscope::DifferencePanel</name>
    <message>
        <source>Rules and settings that differ</source>
        <translation>不同的规则和设置</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Difference from</source>
        <translation>差异的起点</translation>
    </message>
    <message>
        <source>Difference to</source>
        <translation>差异的终点</translation>
    </message>
    <message>
        <source>Mark a node or change a setting. The next run is then compared with this one here.</source>
        <translation>请标记一个节点或更改一项设置。下一条运行记录将在此处与本条比较。</translation>
    </message>
    <message>
        <source>Choose two different runs above.</source>
        <translation>请在上方选择两条不同的运行记录。</translation>
    </message>
    <message>
        <source>Rule or setting</source>
        <translation>规则或设置</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::EvidencePanel</name>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>What the heat map shows</source>
        <translation>热力图显示的内容</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>上一个样本</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>The weights of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>The input of %1</source>
        <translation>%1 的输入</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>%1 的输出</translation>
    </message>
    <message>
        <source>Nothing that is rounded here causes any error.</source>
        <translation>这里的舍入没有造成任何误差。</translation>
    </message>
    <message>
        <source>The tensor cannot be shown: %1</source>
        <translation>无法显示该张量：%1</translation>
    </message>
    <message>
        <source>This sample does not reach the tensor. Try the next one.</source>
        <translation>此样本不经过该张量。请试试下一个。</translation>
    </message>
    <message>
        <source>Reading the tensor…</source>
        <translation>正在读取张量…</translation>
    </message>
    <message>
        <source>The tensor is shown once the shares are up to date again.</source>
        <translation>占比更新后将显示该张量。</translation>
    </message>
    <message>
        <source>Image row by channel, for %1</source>
        <translation>图像行 × 通道，样本为 %1</translation>
    </message>
    <message>
        <source>Position by channel, for %1</source>
        <translation>位置 × 通道，样本为 %1</translation>
    </message>
    <message>
        <source>Each column holds the weights of one channel</source>
        <translation>每列是一个通道的权重</translation>
    </message>
    <message>
        <source>with the channels as the repairs have rescaled them</source>
        <translation>通道已由修复方法重新缩放</translation>
    </message>
    <message>
        <source>Its only channel, for %1</source>
        <translation>唯一的通道，样本为 %1</translation>
    </message>
    <message>
        <source>Token by channel, for %1</source>
        <translation>词元 × 通道，句子为%1</translation>
    </message>
</context>
<context>
    <name>quantscope::ExecutedNodes</name>
    <message>
        <source>%1 of the model</source>
        <translation>占模型的 %1</translation>
    </message>
    <message>
        <source>%1 in float</source>
        <translation>%1（浮点）</translation>
    </message>
    <message>
        <source>For one sample of the quantized model, on one thread of this machine.</source>
        <translation>量化模型在本机单线程上处理一个样本的耗时。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>运行方式</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>quantscope::ExecutionPanel</name>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>No layer can saturate.</source>
        <translation>没有可能饱和的层。</translation>
    </message>
    <message>
        <source>%1 can saturate on x86 CPUs without VNNI.</source>
        <translation>有 %1在不支持 VNNI 的 x86 CPU 上可能饱和。</translation>
    </message>
    <message>
        <source>How each node runs</source>
        <translation>每个节点的运行方式</translation>
    </message>
    <message>
        <source>Choose samples to see which nodes run in integers, and how fast.</source>
        <translation>选择样本，以查看哪些节点以整数运行以及速度如何。</translation>
    </message>
</context>
<context>
    <name>quantscope::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Part of the page</source>
        <translation>页面的部分</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>What causes the error?</source>
        <translation>误差从何而来？</translation>
    </message>
    <message>
        <source>Add the shares up</source>
        <translation>占比的汇总方式</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>按角色</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>By node</source>
        <translation>按节点</translation>
    </message>
    <message>
        <source>A role is the same part of every layer.</source>
        <translation>角色是指每一层中相同的部分。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Open a model to see what causes its error.</source>
        <translation>打开模型，查看其误差从何而来。</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>This model is quantized already. To see what causes its error, open its float model, and compare that with this file.</source>
        <translation>此模型已经量化。要查看其误差从何而来，请打开它的浮点模型，并与此文件比较。</translation>
    </message>
    <message>
        <source>Add samples to see what causes the error.</source>
        <translation>添加样本，查看误差从何而来。</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>选择样本…</translation>
    </message>
    <message>
        <source>Trying each rounding alone, to see what causes the error: %1%</source>
        <translation>正在逐一尝试每处舍入，以找出误差的原因：%1%</translation>
    </message>
    <message>
        <source>The causes could not be measured: %1</source>
        <translation>无法测量原因：%1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Finding the causes runs the model many times, which takes a while if it is large.</source>
        <translation>查找原因需要多次运行模型，模型较大时会花一些时间。</translation>
    </message>
    <message>
        <source>Find the causes</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>The causes of the error are measured as soon as the analysis is done.</source>
        <translation>分析完成后会立即测量误差的原因。</translation>
    </message>
    <message>
        <source>There is no result to explain yet.</source>
        <translation>还没有可解释的结果。</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Out of date; measuring again: %1%</source>
        <translation>已过时，正在重新测量：%1%</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>%1 repeated layers, drawn once</source>
        <translation>%1 个重复的层，只画一次</translation>
    </message>
    <message>
        <source>By module</source>
        <translation>按模块</translation>
    </message>
</context>
<context>
    <name>quantscope::ExportCommands</name>
    <message>
        <source>%1: %2 simulated</source>
        <translation>%1：模拟 %2</translation>
    </message>
    <message>
        <source>%1: %2 deployed</source>
        <translation>%1：部署 %2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>An export is running.</source>
        <translation>正在导出。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>请等待其完成，或将其取消。</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>A report needs figures that are up to date. Analyze the float model first.</source>
        <translation>报告需要最新的指标。请先分析浮点模型。</translation>
    </message>
    <message>
        <source>Export Quantized Model</source>
        <translation>导出量化模型</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>Wrote %1, and checked that it loads and runs.</source>
        <translation>已写入 %1，并确认其可以加载和运行。</translation>
    </message>
    <message>
        <source>Wrote %1, and checked that it loads.</source>
        <translation>已写入 %1，并确认其可以加载。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Export View</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>Copied the command line.</source>
        <translation>已复制命令行。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Wrote %1 and %2.</source>
        <translation>已写出 %1 和 %2。</translation>
    </message>
    <message>
        <source>The exported %1 was not measured, and may give a worse model than that.</source>
        <translation>导出的 %1 未经测量，得到的模型可能更差。</translation>
    </message>
    <message>
        <source>The model that the exported %1 gives is %2</source>
        <translation>导出的 %1 得到的模型为%2</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>The model is %1</source>
        <translation>模型为%1</translation>
    </message>
    <message>
        <source>The next step makes the other tool apply it.</source>
        <translation>执行下一步即可让另一工具应用此文件。</translation>
    </message>
    <message>
        <source>Co&amp;py the Next Step</source>
        <translation>复制下一步(&amp;P)</translation>
    </message>
    <message>
        <source>The model that this file gives is %1.</source>
        <translation>此文件得到的模型为%1。</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own is %1.</source>
        <translation>Quantscope 自己的模型为%1。</translation>
    </message>
    <message>
        <source>The desktop has no program to open it with.</source>
        <translation>桌面环境中没有可用于打开它的程序。</translation>
    </message>
    <message>
        <source>%1, with %2 (predicted)</source>
        <translation>%1，%2（预计）</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>quantscope::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s tool</source>
        <translation>Qualcomm 工具</translation>
    </message>
    <message>
        <source>Write the samples as an &amp;input list</source>
        <translation>将样本写为输入列表(&amp;I)</translation>
    </message>
    <message>
        <source>Write an input list</source>
        <translation>写出输入列表</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Export Overrides</source>
        <translation>导出覆盖</translation>
    </message>
    <message>
        <source>For QAIRT&apos;s tools</source>
        <translation>用于 QAIRT 工具</translation>
    </message>
    <message>
        <source>For QNN&apos;s tools</source>
        <translation>用于 QNN 工具</translation>
    </message>
    <message>
        <source>For SNPE&apos;s tools</source>
        <translation>用于 SNPE 工具</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>无法导出。</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Co&amp;py the Next Step</source>
        <translation>复制下一步(&amp;P)</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>
… %1 in all</source>
        <translation>
… 共 %1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>Stop &amp;Measuring</source>
        <translation>停止测量(&amp;M)</translation>
    </message>
    <message>
        <source>Measuring the model that this file gives…</source>
        <translation>正在测量该文件得到的模型…</translation>
    </message>
    <message>
        <source>The model that this file gives has not been measured.</source>
        <translation>尚未测量该文件得到的模型。</translation>
    </message>
    <message>
        <source>Measuring the model that this file gives takes a float model and its samples.</source>
        <translation>测量该文件得到的模型需要浮点模型及其样本。</translation>
    </message>
    <message>
        <source>%1, and %2 beside it</source>
        <translation>%1，以及旁边的 %2</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>About the file</source>
        <translation>关于此文件</translation>
    </message>
    <message>
        <source>All formats</source>
        <translation>所有格式</translation>
    </message>
    <message>
        <source>Export for another tool</source>
        <translation>导出给其他工具</translation>
    </message>
    <message>
        <source>That tool builds its own model from this file. Each choice shows how good that model is.</source>
        <translation>该工具会根据此文件构建自己的模型。每个选项都显示该模型的质量。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The model that this file gives is %1</source>
        <translation>此文件得到的模型为%1</translation>
    </message>
    <message>
        <source>Choose samples first to export scales too, and to see how good the model is.</source>
        <translation>请先选择样本，才能同时导出缩放因子并查看模型质量。</translation>
    </message>
</context>
<context>
    <name>quantscope::FileCommands</name>
    <message>
        <source>The model cannot be opened.</source>
        <translation>无法打开模型。</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>无法打开项目。</translation>
    </message>
    <message>
        <source>The project&apos;s model is no longer at %1.</source>
        <translation>项目的模型已不在 %1。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>定位模型</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>The model has changed since this project was saved. Check that the rules still match what you meant.</source>
        <translation>此项目保存之后，模型已更改。请检查规则是否仍匹配预期的节点。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Models and projects (*.onnx *.quantscope);;All files (*)</source>
        <translation>模型和项目 (*.onnx *.quantscope);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The example cannot be opened.</source>
        <translation>无法打开示例。</translation>
    </message>
    <message>
        <source>Choose data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Load Recipe</source>
        <translation>加载配方</translation>
    </message>
    <message>
        <source>Recipes and projects (*.json *.quantscope)</source>
        <translation>配方和项目 (*.json *.quantscope)</translation>
    </message>
    <message>
        <source>The recipe cannot be loaded.</source>
        <translation>无法加载配方。</translation>
    </message>
    <message>
        <source>Load recipe</source>
        <translation>加载配方</translation>
    </message>
    <message>
        <source>Compare with a Quantized Model</source>
        <translation>与量化模型比较</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>保存配方</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>配方 (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved.</source>
        <translation>配方未保存。</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Projects (*.quantscope)</source>
        <translation>项目 (*.quantscope)</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>项目未保存。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>是否保存对此项目的更改？</translation>
    </message>
    <message>
        <source>Changes from a crash cannot be restored.</source>
        <translation>无法恢复崩溃前的更改。</translation>
    </message>
    <message>
        <source>Quantscope ended last time with unsaved changes to %1.</source>
        <translation>Quantscope 上次退出时，%1 有未保存的更改。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Save a project to keep your runs?</source>
        <translation>要保存项目以保留运行记录吗？</translation>
    </message>
</context>
<context>
    <name>quantscope::FindBox</name>
    <message>
        <source>Find nodes</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>Select all results</source>
        <translation>选择所有结果</translation>
    </message>
    <message>
        <source>Words, a glob such as /warp/*, re:EXPRESSION or op:Conv</source>
        <translation>关键词、通配符（如 /warp/*）、re:表达式 或 op:Conv</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Select all results (Ctrl+Enter)</source>
        <translation>选择所有结果（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>Find a node or pattern</source>
        <translation>查找节点或模式</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
</context>
<context>
    <name>quantscope::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Taken care of</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调优…</translation>
    </message>
    <message>
        <source>Choose samples to see what causes the error.</source>
        <translation>选择样本，以查看误差的成因。</translation>
    </message>
    <message>
        <source>The analysis has found nothing that needs your attention.</source>
        <translation>分析未发现需要您关注的问题。</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalCommands</name>
    <message>
        <source>Set the goal</source>
        <translation>设定目标</translation>
    </message>
    <message>
        <source>The recipe names a metric command. It does not run until you have read and confirmed it.</source>
        <translation>配方中含有指标命令。在您阅读并确认之前，它不会运行。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalDialog</name>
    <message>
        <source>Metric command</source>
        <translation>指标命令</translation>
    </message>
    <message>
        <source>The whole command</source>
        <translation>完整命令</translation>
    </message>
    <message>
        <source>Run this command</source>
        <translation>运行此命令</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A model is good if it meets all your goals. Without any, the usual bounds for the roles of its outputs decide.</source>
        <translation>模型达到您的全部目标即为良好。没有目标时，由各输出角色的常用界限决定。</translation>
    </message>
    <message>
        <source>A shell command that gets a model&apos;s path as its last argument, and prints a number. It runs after every change.</source>
        <translation>一条 shell 命令，以模型路径为最后一个参数并输出一个数字。每次更改后都会运行。</translation>
    </message>
    <message>
        <source>such as: python evaluate.py</source>
        <translation>例如：python evaluate.py</translation>
    </message>
    <message>
        <source>This command comes from a file, and has not run. It could do anything that you can do on this computer, so read all of it:</source>
        <translation>此命令来自文件，尚未运行。您在这台计算机上能做的事它都能做，请完整阅读：</translation>
    </message>
    <message>
        <source>Your own metric</source>
        <translation>您自己的指标</translation>
    </message>
    <message>
        <source>&amp;Run this command of %1 characters</source>
        <translation>运行这条 %1 个字符的命令(&amp;R)</translation>
    </message>
    <message>
        <source>A goal for your metric needs a command that may run.</source>
        <translation>针对您的指标的目标需要一条允许运行的命令。</translation>
    </message>
    <message>
        <source>Use Your Own &amp;Metric</source>
        <translation>使用自己的指标(&amp;M)</translation>
    </message>
    <message>
        <source>Set and &amp;Tune…</source>
        <translation>设定并调优(&amp;T)…</translation>
    </message>
    <message>
        <source>Set the goal, and let Quantscope search for marks that meet it</source>
        <translation>设定目标，并让 Quantscope 搜索能达到目标的标记</translation>
    </message>
    <message>
        <source>What must the quantized model keep?</source>
        <translation>量化模型必须保留什么？</translation>
    </message>
    <message>
        <source>Set the Goal</source>
        <translation>设定目标</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalList</name>
    <message>
        <source>&amp;Add a Goal</source>
        <translation>添加目标(&amp;A)</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalRow</name>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>移除此目标</translation>
    </message>
    <message>
        <source>%1 It is %2 now.</source>
        <translation>%1当前为 %2。</translation>
    </message>
</context>
<context>
    <name>quantscope::GraphCanvas</name>
    <message>
        <source>Model graph</source>
        <translation>模型计算图</translation>
    </message>
    <message>
        <source>Arrow keys move along edges. Enter opens a module or a block. Keys 1 to 4 set the precision.</source>
        <translation>方向键沿边移动。回车键打开模块或块。数字键 1 至 4 设置精度。</translation>
    </message>
    <message>
        <source>A double-click opens it.</source>
        <translation>双击可打开。</translation>
    </message>
    <message>
        <source>%1 in one of the samples</source>
        <translation>其中一个样本中为 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::GraphPage</name>
    <message>
        <source>Inspector or Rules</source>
        <translation>检查器或规则</translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation>模块(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Inspector and Rules</source>
        <translation>检查器和规则(&amp;I)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>quantscope::GroupOverview</name>
    <message>
        <source>8-bit %1</source>
        <translation>8 位 %1</translation>
    </message>
    <message>
        <source>16-bit %1</source>
        <translation>16 位 %1</translation>
    </message>
    <message>
        <source>float %1</source>
        <translation>浮点 %1</translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation>MAC 占比</translation>
    </message>
    <message>
        <source>The nodes that matter most</source>
        <translation>最重要的节点</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1, opset %2</source>
        <translation>%1，opset %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Share of the error</source>
        <translation>误差占比</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1，占全部的 %2</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>权重大小</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>累积 SNR</translation>
    </message>
    <message>
        <source>Of the worst tensor that leaves these nodes.</source>
        <translation>取离开这些节点的最差张量。</translation>
    </message>
    <message>
        <source>Largest shares of the error</source>
        <translation>误差占比最大的节点</translation>
    </message>
    <message>
        <source>Most MACs</source>
        <translation>MAC 最多的节点</translation>
    </message>
</context>
<context>
    <name>quantscope::GuideBar</name>
    <message>
        <source>RANDOM data</source>
        <translation>随机数据</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>力度</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>More settings: ranges, methods and the file&apos;s form</source>
        <translation>更多设置：范围、方法和文件形式</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调优…</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>尚无样本</translation>
    </message>
    <message>
        <source>No goal yet</source>
        <translation>尚无目标</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Pick a format</source>
        <translation>选择格式</translation>
    </message>
</context>
<context>
    <name>quantscope::HandOverMeasurements</name>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Cannot be measured</source>
        <translation>无法测量</translation>
    </message>
    <message>
        <source>Adds nothing</source>
        <translation>没有改善</translation>
    </message>
    <message>
        <source>No method has changed the weights, or this file has no ranges to go with them.</source>
        <translation>没有方法改变过权重，或此文件不含与之配套的范围。</translation>
    </message>
</context>
<context>
    <name>quantscope::HandOverTable</name>
    <message>
        <source>What each format gives</source>
        <translation>各格式得到的结果</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The model that the file gives</source>
        <translation>该文件得到的模型</translation>
    </message>
    <message>
        <source>With a repaired model</source>
        <translation>附带修复后的模型</translation>
    </message>
    <message>
        <source>%1, precisions only</source>
        <translation>%1，仅精度</translation>
    </message>
</context>
<context>
    <name>quantscope::HeatMap</name>
    <message>
        <source>The guilty tensor, by channel</source>
        <translation>造成误差的张量，按通道显示</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, and a double-click shows all channels.</source>
        <translation>滚轮缩放，拖动平移，双击显示所有通道。</translation>
    </message>
    <message>
        <source>Channel %1 at %2
Magnitude %3, off by %4 after rounding</source>
        <translation>通道 %1，位于 %2
幅度 %3，舍入后偏差 %4</translation>
    </message>
    <message>
        <source>Largest error in each channel</source>
        <translation>各通道的最大误差</translation>
    </message>
    <message>
        <source>Largest value in each channel</source>
        <translation>各通道的最大值</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Channel. Each column shows the largest of %1; zoom in for single channels.</source>
        <translation>通道。每列显示 %1 个通道中的最大者；放大可查看单个通道。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Position %1: %2</source>
        <translation>位置 %1：%2</translation>
    </message>
</context>
<context>
    <name>quantscope::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Sections that match</source>
        <translation>匹配的章节</translation>
    </message>
    <message>
        <source>Quantscope Manual</source>
        <translation>Quantscope 手册</translation>
    </message>
    <message>
        <source>No section has all of these words. The manual is in English.</source>
        <translation>没有章节包含所有这些词。手册是英文的。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>匹配模式</translation>
    </message>
</context>
<context>
    <name>quantscope::ImagePage</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>How the image is fitted into the input</source>
        <translation>图像如何适配输入</translation>
    </message>
    <message>
        <source>Share of the centre to keep</source>
        <translation>中心区域的保留比例</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>裁剪中心</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Letterbox, centred</source>
        <translation>Letterbox，居中</translation>
    </message>
    <message>
        <source>Letterbox, at the top left</source>
        <translation>Letterbox，靠左上</translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>双三次</translation>
    </message>
    <message>
        <source>One number or three, in 0–255 units and the model&apos;s channel order</source>
        <translation>一个或三个数，按 0–255 取值，通道顺序与模型一致</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Subtract</source>
        <translation>减去(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;it</source>
        <translation>适配(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>ImageNet classifier</source>
        <translation>ImageNet 分类器</translation>
    </message>
    <message>
        <source>YOLOv5 and later</source>
        <translation>YOLOv5 及更高版本</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 至 255</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 至 1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1 至 1</translation>
    </message>
    <message>
        <source>ImageNet&apos;s mean and deviation</source>
        <translation>ImageNet 的均值和标准差</translation>
    </message>
    <message>
        <source>Values of the pixels</source>
        <translation>像素的取值</translation>
    </message>
    <message>
        <source>Order of the colours</source>
        <translation>颜色顺序</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Tries the usual preparations on the float model</source>
        <translation>在浮点模型上尝试常用的预处理方式</translation>
    </message>
    <message>
        <source>How the images are prepared</source>
        <translation>图像的预处理方式</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>取值(&amp;V)</translation>
    </message>
    <message>
        <source>and divide by</source>
        <translation>再除以</translation>
    </message>
    <message>
        <source>Width, hei&amp;ght</source>
        <translation>宽、高(&amp;G)</translation>
    </message>
</context>
<context>
    <name>quantscope::ImportCommands</name>
    <message>
        <source>Overrides and Q/DQ models (*.json *.encodings *.cache *.txt *.onnx);;All files (*)</source>
        <translation>覆盖文件和 Q/DQ 模型 (*.json *.encodings *.cache *.txt *.onnx);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import Overrides</source>
        <translation>导入覆盖</translation>
    </message>
    <message>
        <source>Import overrides</source>
        <translation>导入覆盖</translation>
    </message>
    <message>
        <source>Imported %1 (%2). %3</source>
        <translation>已导入 %1（%2）。%3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Check Overrides</source>
        <translation>检查覆盖</translation>
    </message>
    <message>
        <source>&amp;Save Repaired…</source>
        <translation>保存修复结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Repaired Overrides</source>
        <translation>保存修复后的覆盖</translation>
    </message>
    <message>
        <source>The overrides cannot be checked or saved.</source>
        <translation>无法检查或保存覆盖。</translation>
    </message>
    <message>
        <source>Saved the repaired overrides as %1.</source>
        <translation>已将修复后的覆盖保存为 %1。</translation>
    </message>
</context>
<context>
    <name>quantscope::InputView</name>
    <message>
        <source>The sample as the model receives it</source>
        <translation>模型接收到的样本</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
</context>
<context>
    <name>quantscope::Inquiry</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::Inspector</name>
    <message>
        <source>In the compared file it runs as %1. %2</source>
        <translation>在所比较的文件中，它以 %1 运行。%2</translation>
    </message>
    <message>
        <source>The figures are those of the compared file.</source>
        <translation>所示指标来自所比较的文件。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>全部详情</translation>
    </message>
    <message>
        <source>Click a node, an edge or a module&apos;s title to inspect it. Key 1 marks it float32, 2 float16, 3 int16 and 4 int8.</source>
        <translation>单击节点、边或模块标题以查看详情。按 1 标记为 float32，2 为 float16，3 为 int16，4 为 int8。</translation>
    </message>
</context>
<context>
    <name>quantscope::InspectorHeading</name>
    <message>
        <source>No model is open</source>
        <translation>未打开模型</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>%1 on the first sample</source>
        <translation>第一个样本上为 %1</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MAC</translation>
    </message>
</context>
<context>
    <name>quantscope::JobRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>quantscope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>No figures yet</source>
        <translation>暂无指标</translation>
    </message>
    <message>
        <source>Choose data to see this</source>
        <translation>选择数据后可查看</translation>
    </message>
    <message>
        <source>dB at the output with only that node quantized</source>
        <translation>dB，只量化该节点时的输出</translation>
    </message>
    <message>
        <source>dB of each tensor&apos;s own rounding and clipping</source>
        <translation>dB，各张量自身的舍入和截断</translation>
    </message>
    <message>
        <source>dB against the float model at each tensor</source>
        <translation>dB，各张量处与浮点模型相比</translation>
    </message>
    <message>
        <source>dB of the task&apos;s loss with only that node quantized</source>
        <translation>仅量化该节点时任务损失的 dB 值</translation>
    </message>
    <message>
        <source>CPU: not on the target</source>
        <translation>CPU：不在目标平台上</translation>
    </message>
    <message>
        <source>P1: in partition 1</source>
        <translation>P1：位于分区 1</translation>
    </message>
    <message>
        <source>Kind of operator</source>
        <translation>算子类别</translation>
    </message>
    <message>
        <source>Width of the arithmetic</source>
        <translation>运算位宽</translation>
    </message>
    <message>
        <source>dB gained against the run that you compare with</source>
        <translation>相对于所比较的运行记录提高的 dB</translation>
    </message>
    <message>
        <source>Share of the output error</source>
        <translation>输出误差占比</translation>
    </message>
    <message>
        <source>Share of the MACs</source>
        <translation>MAC 占比</translation>
    </message>
    <message>
        <source>Share of the parameters</source>
        <translation>参数量占比</translation>
    </message>
    <message>
        <source>Share of the weights&apos; bytes</source>
        <translation>权重字节数占比</translation>
    </message>
    <message>
        <source>Share of the measured time</source>
        <translation>实测时间占比</translation>
    </message>
    <message>
        <source>The nodes inside a function have no figures.</source>
        <translation>函数内部的节点没有数值。</translation>
    </message>
    <message>
        <source>After an analysis, the colours show which nodes cause the error.</source>
        <translation>分析之后，颜色会显示哪些节点造成误差。</translation>
    </message>
    <message>
        <source>The shares of the error are not measured yet.</source>
        <translation>尚未测量误差占比。</translation>
    </message>
    <message>
        <source>These figures come from random data.</source>
        <translation>这些数值来自随机数据。</translation>
    </message>
    <message>
        <source>Choose a run under “Compare with” to see this.</source>
        <translation>请在“比较对象”中选择一条运行记录。</translation>
    </message>
    <message>
        <source>Times are measured after an analysis.</source>
        <translation>时间在分析之后测量。</translation>
    </message>
    <message>
        <source>There are no times, because this target does not run on this machine.</source>
        <translation>没有时间数据，因为此目标平台无法在本机运行。</translation>
    </message>
    <message>
        <source>MACs cannot be counted without a sample, because the model leaves sizes open.</source>
        <translation>模型的尺寸未固定，没有样本就无法统计 MAC。</translation>
    </message>
    <message>
        <source>This model has none to count.</source>
        <translation>此模型没有可统计的内容。</translation>
    </message>
    <message>
        <source>dB is the SNR after each block</source>
        <translation>dB 是每个块之后的 SNR</translation>
    </message>
    <message>
        <source>dB is the SNR after each node</source>
        <translation>dB 是每个节点之后的 SNR</translation>
    </message>
    <message>
        <source>Click to see the whole legend</source>
        <translation>单击查看完整图例</translation>
    </message>
    <message>
        <source>Click to fold the legend</source>
        <translation>单击收起图例</translation>
    </message>
    <message>
        <source>* set by a rule</source>
        <translation>* 由规则设定</translation>
    </message>
    <message>
        <source>The shares of the error could not be measured: %1</source>
        <translation>无法测量误差占比：%1</translation>
    </message>
    <message>
        <source>The SNR may fall only after the cause</source>
        <translation>SNR 可能在原因之后才下降</translation>
    </message>
    <message>
        <source>This run has no shares of the error. You can measure them on the Explain page.</source>
        <translation>此运行记录没有误差占比。可以在“解释”页测量。</translation>
    </message>
    <message>
        <source>%1: only the weights are integers</source>
        <translation>%1：仅权重为整数</translation>
    </message>
    <message>
        <source>The shapes are those of one sample</source>
        <translation>形状取自其中一个样本</translation>
    </message>
    <message>
        <source>O: outliers apart, S: smoothing</source>
        <translation>O：分离离群通道，S：平滑</translation>
    </message>
    <message>
        <source>H: Hadamard blocks, T: scales per token</source>
        <translation>H：Hadamard 分块，T：逐词元缩放因子</translation>
    </message>
</context>
<context>
    <name>quantscope::MainWindow</name>
    <message>
        <source>Nothing was tuned.</source>
        <translation>未能调优。</translation>
    </message>
    <message>
        <source>%1[*] – Quantscope</source>
        <translation>%1[*] – Quantscope</translation>
    </message>
    <message>
        <source>Import overrides</source>
        <translation>导入覆盖</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 has changed on the disk, so what you see is out of date. Reloading keeps your marks.</source>
        <translation>%1 在磁盘上已更改，因此当前显示的内容已过时。重新加载会保留您的标记。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The recipe was not saved.</source>
        <translation>配方未保存。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Now open the model that the samples in %1 are for.</source>
        <translation>现在请打开 %1 中的样本所对应的模型。</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
</context>
<context>
    <name>quantscope::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
</context>
<context>
    <name>quantscope::MarkBar</name>
    <message>
        <source>Copy the names</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>Show in graph</source>
        <translation>在图中显示</translation>
    </message>
    <message>
        <source>matches %1 %2</source>
        <translation>匹配 %1 %2</translation>
    </message>
    <message>
        <source>matches %1</source>
        <translation>匹配 %1</translation>
    </message>
    <message>
        <source>Mark in every layer</source>
        <translation>在每一层中标记</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>quantscope::MeasuringPage</name>
    <message>
        <source>Number of calibration samples</source>
        <translation>校准样本数</translation>
    </message>
    <message>
        <source>all samples</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>Evaluation samples</source>
        <translation>评估样本</translation>
    </message>
    <message>
        <source>Number of evaluation samples</source>
        <translation>评估样本数</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Labels of the evaluation samples</source>
        <translation>评估样本的标签</translation>
    </message>
    <message>
        <source>Read the model&apos;s preprocessor_config.&amp;json</source>
        <translation>读取模型的 preprocessor_config.json(&amp;J)</translation>
    </message>
    <message>
        <source>Read the model&apos;s preprocessor configuration</source>
        <translation>读取模型的预处理配置</translation>
    </message>
    <message>
        <source>Use &amp;random numbers, only to try things out</source>
        <translation>使用随机数，仅供试用(&amp;R)</translation>
    </message>
    <message>
        <source>Random data</source>
        <translation>随机数据</translation>
    </message>
    <message>
        <source> samples</source>
        <translation> 个样本</translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation>留出的样本</translation>
    </message>
    <message>
        <source>Without these, some of the samples above are held out of calibration</source>
        <translation>若不指定，将从上面的样本中留出一部分，不用于校准</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Classes, COCO&apos;s JSON or a folder of YOLO labels. Without it, a labels.txt or class folders serve, if there are any</source>
        <translation>类别、COCO 的 JSON 或 YOLO 标签文件夹。若不指定，则使用 labels.txt 或类别文件夹（如果有）</translation>
    </message>
    <message>
        <source>It fills in the options that you leave as they are</source>
        <translation>它决定您未更改的选项</translation>
    </message>
    <message>
        <source>&amp;Calibrate on</source>
        <translation>校准数据(&amp;C)</translation>
    </message>
    <message>
        <source>and measure on</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>&amp;Evaluation set</source>
        <translation>评估集(&amp;E)</translation>
    </message>
    <message>
        <source>La&amp;bels</source>
        <translation>标签(&amp;B)</translation>
    </message>
    <message>
        <source>Labels (*.txt *.csv *.json);;All files (*)</source>
        <translation>标签 (*.txt *.csv *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Samples (%1);;All files (*)</source>
        <translation>样本 (%1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>quantscope::MessagesPanel</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Tried, and not kept: %1</source>
        <translation>已尝试，未采用：%1</translation>
    </message>
    <message>
        <source>Override of %1: %2</source>
        <translation>%1 的覆盖：%2</translation>
    </message>
    <message>
        <source>Show the methods that were tried and not kept (%1)</source>
        <translation>显示尝试过但未保留的方法（%1）</translation>
    </message>
    <message>
        <source>There is no warning and no note.</source>
        <translation>没有警告或提示。</translation>
    </message>
    <message>
        <source>The model breaks the rules of %1 in %2. The Execution tab lists them.</source>
        <translation>模型违反了 %1 的规则，共 %2。详见“执行”选项卡。</translation>
    </message>
    <message>
        <source>The node %1 stays in float. %2</source>
        <translation>节点 %1 保持浮点。%2</translation>
    </message>
    <message>
        <source>The nodes %1 stay in float. For each of them: %2</source>
        <translation>节点 %1 保持浮点。其中每个节点：%2</translation>
    </message>
    <message>
        <source>The recipe has %1 more overrides.</source>
        <translation>配方中还有 %1 项覆盖。</translation>
    </message>
</context>
<context>
    <name>quantscope::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>quantscope::ModuleModel</name>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
</context>
<context>
    <name>quantscope::ModulePanel</name>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
</context>
<context>
    <name>quantscope::Navigator</name>
    <message>
        <source>Laying out…</source>
        <translation>正在布局…</translation>
    </message>
</context>
<context>
    <name>quantscope::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>quantscope::OutlineView</name>
    <message>
        <source>Structure of the model</source>
        <translation>模型的结构</translation>
    </message>
    <message>
        <source>to the next layer</source>
        <translation>到下一层</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>通道 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::OutputsPanel</name>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1（已选）</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推测）</translation>
    </message>
    <message>
        <source>Its role is not known yet</source>
        <translation>其角色尚未确定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未评判</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Outputs and their figures</source>
        <translation>输出及其指标</translation>
    </message>
    <message>
        <source>Output and figure</source>
        <translation>输出和指标</translation>
    </message>
    <message>
        <source>Role and value</source>
        <translation>角色和数值</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>浮点模型</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>可能范围</translation>
    </message>
    <message>
        <source>An output&apos;s role decides which figures judge it, and what Quantscope protects.</source>
        <translation>输出的角色决定用哪些指标评判它，以及 Quantscope 保护什么。</translation>
    </message>
    <message>
        <source>The figures appear here after an analysis.</source>
        <translation>分析之后，指标会显示在这里。</translation>
    </message>
    <message>
        <source>The figures are measured on %1. On other such samples, each would lie in its likely range 19 times out of 20.</source>
        <translation>这些指标是在 %1上测得的。换用其他同类样本时，20 次中有 19 次会落在可能范围内。</translation>
    </message>
</context>
<context>
    <name>quantscope::OverrideDialog</name>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称性</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放粒度</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放因子</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>asymmetric</source>
        <translation>非对称</translation>
    </message>
    <message>
        <source>one for the tensor</source>
        <translation>逐张量</translation>
    </message>
    <message>
        <source>one for each channel</source>
        <translation>逐通道</translation>
    </message>
    <message>
        <source>one for each block</source>
        <translation>逐块</translation>
    </message>
    <message>
        <source>automatic; one number, or one for each scale</source>
        <translation>自动；一个数，或每个缩放因子各一个</translation>
    </message>
    <message>
        <source>These numbers are for the weight with its BatchNorm folded in</source>
        <translation>这些数值针对已折叠 BatchNorm 的权重</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Integer range</source>
        <translation>整数范围</translation>
    </message>
    <message>
        <source>half of the type&apos;s, so that no CPU overflows</source>
        <translation>类型范围的一半，使任何 CPU 都不溢出</translation>
    </message>
    <message>
        <source>all of the type&apos;s</source>
        <translation>类型的全部范围</translation>
    </message>
    <message>
        <source>Choose how this tensor is rounded</source>
        <translation>选择此张量的舍入方式</translation>
    </message>
    <message>
        <source>What you set here replaces Quantscope&apos;s own choice for the tensor %1. All else stays automatic.</source>
        <translation>此处的设置将取代 Quantscope 为张量 %1 所做的选择，其余仍为自动。</translation>
    </message>
    <message>
        <source>Set the Override</source>
        <translation>设定覆盖</translation>
    </message>
</context>
<context>
    <name>quantscope::Pager</name>
    <message>
        <source>Previous samples</source>
        <translation>上一组样本</translation>
    </message>
    <message>
        <source>Next samples</source>
        <translation>下一组样本</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2，共 %3</translation>
    </message>
</context>
<context>
    <name>quantscope::Plot</name>
    <message>
        <source>Logarithmic Scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save Plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>The plot was not saved.</source>
        <translation>图表未保存。</translation>
    </message>
</context>
<context>
    <name>quantscope::PrecisionChooser</name>
    <message>
        <source>Precision of the selection</source>
        <translation>所选节点的精度</translation>
    </message>
    <message>
        <source>Clear the mark, so that the recipe&apos;s defaults decide (0)</source>
        <translation>清除标记，由配方的默认设置决定 (0)</translation>
    </message>
    <message>
        <source>Mark %1 (%2)</source>
        <translation>标记为 %1 (%2)</translation>
    </message>
    <message>
        <source>Other marks</source>
        <translation>其他标记</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>默认 (%1)</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>quantscope::RecipeMenus</name>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>力度</translation>
    </message>
    <message>
        <source>More Settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Target file…</source>
        <translation>目标平台文件…</translation>
    </message>
    <message>
        <source>Open Target</source>
        <translation>打开目标平台文件</translation>
    </message>
    <message>
        <source>Target files (*.json)</source>
        <translation>目标平台文件 (*.json)</translation>
    </message>
    <message>
        <source>Chip: %1</source>
        <translation>芯片：%1</translation>
    </message>
    <message>
        <source>Change chip</source>
        <translation>更改芯片</translation>
    </message>
    <message>
        <source>Change target</source>
        <translation>更改目标平台</translation>
    </message>
    <message>
        <source>Your runtime is no longer used.</source>
        <translation>不再使用您的运行时。</translation>
    </message>
    <message>
        <source>No provider of ONNX Runtime runs the files of this target. Undo brings back the earlier target and the runtime.</source>
        <translation>ONNX Runtime 没有可运行此目标平台文件的提供程序。撤销可恢复之前的目标平台和运行时。</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>仅权重</translation>
    </message>
    <message>
        <source>the samples set the ranges</source>
        <translation>由样本确定范围</translation>
    </message>
    <message>
        <source>layers measure their ranges as they run</source>
        <translation>各层在运行时测量范围</translation>
    </message>
    <message>
        <source>activations stay in float</source>
        <translation>激活保持为浮点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>更改模式</translation>
    </message>
    <message>
        <source>%1: the target&apos;s default</source>
        <translation>%1：目标平台的默认值</translation>
    </message>
    <message>
        <source>Change activations</source>
        <translation>更改激活</translation>
    </message>
    <message>
        <source>Change weights</source>
        <translation>更改权重</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>运行时确定</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>%1 per channel</source>
        <translation>%1 逐通道</translation>
    </message>
    <message>
        <source>One scale for each channel of a weight</source>
        <translation>权重的每个通道各用一个缩放因子</translation>
    </message>
    <message>
        <source>Full-range weights (can saturate without VNNI)</source>
        <translation>完整范围的权重（无 VNNI 时可能饱和）</translation>
    </message>
    <message>
        <source>Blocks of weights</source>
        <translation>权重分块</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>only rounds</source>
        <translation>仅舍入</translation>
    </message>
    <message>
        <source>also tries repairs, and keeps those that help</source>
        <translation>还会尝试修复，并保留有效的修复</translation>
    </message>
    <message>
        <source>also fits the weights, which takes longest</source>
        <translation>还会拟合权重，耗时最长</translation>
    </message>
    <message>
        <source>Change effort</source>
        <translation>更改力度</translation>
    </message>
    <message>
        <source>Min-max: clips nothing</source>
        <translation>最小-最大：不截断</translation>
    </message>
    <message>
        <source>Percentile: clips the rarest values</source>
        <translation>百分位：截断最罕见的值</translation>
    </message>
    <message>
        <source>Entropy: keeps the shape of the histogram</source>
        <translation>熵：保持直方图的形状</translation>
    </message>
    <message>
        <source>MSE: has the least squared error</source>
        <translation>MSE：平方误差最小</translation>
    </message>
    <message>
        <source>Ranges of activations</source>
        <translation>激活的范围</translation>
    </message>
    <message>
        <source>Change calibration</source>
        <translation>更改校准</translation>
    </message>
    <message>
        <source>Percentile %1…</source>
        <translation>百分位 %1…</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>百分位</translation>
    </message>
    <message>
        <source>The share of values to keep, in percent:</source>
        <translation>要保留的值所占的百分比：</translation>
    </message>
    <message>
        <source>Change percentile</source>
        <translation>更改百分位</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>%1 (always)</source>
        <translation>%1（总是）</translation>
    </message>
    <message>
        <source>%1 (never)</source>
        <translation>%1（从不）</translation>
    </message>
    <message>
        <source>Change methods</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>As the effort has it: apply where it helps</source>
        <translation>随力度而定：有帮助时应用</translation>
    </message>
    <message>
        <source>As the effort has it: do not apply</source>
        <translation>随力度而定：不应用</translation>
    </message>
    <message>
        <source>Always apply</source>
        <translation>总是应用</translation>
    </message>
    <message>
        <source>Never apply</source>
        <translation>从不应用</translation>
    </message>
    <message>
        <source>Apply automatic rules</source>
        <translation>应用自动规则</translation>
    </message>
    <message>
        <source>Float16 remainder</source>
        <translation>其余部分用 float16</translation>
    </message>
    <message>
        <source>Write integer operators, not Q/DQ</source>
        <translation>写出整数算子，而非 Q/DQ</translation>
    </message>
    <message>
        <source>Write the weights to a second file</source>
        <translation>将权重写入单独的文件</translation>
    </message>
    <message>
        <source>Highest opset</source>
        <translation>最高 opset</translation>
    </message>
    <message>
        <source>Automatic: static, with a scale per token where a layer needs one</source>
        <translation>自动：静态，对需要的层使用逐词元缩放因子</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>quantscope::RemedyCard</name>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>正在估算…</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>16-bit MACs</source>
        <translation>16 位 MAC</translation>
    </message>
    <message>
        <source>Float MACs</source>
        <translation>浮点 MAC</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>quantscope::RemedyPanel</name>
    <message>
        <source>Fixes</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Apply this fix</source>
        <translation>应用此修复</translation>
    </message>
    <message>
        <source>Try as a run</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>The run has failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>Analyzes this fix in the background, and leaves your recipe as it is.</source>
        <translation>在后台分析此修复，不改动您的配方。</translation>
    </message>
    <message>
        <source>Another tool has made this file, so no rule can change it. Copy the names of these nodes, and give them more bits there.</source>
        <translation>此文件由其他工具生成，规则无法更改它。请复制这些节点的名称，并在那个工具中给它们更多位数。</translation>
    </message>
    <message>
        <source>Fixes are offered once the shares are up to date again.</source>
        <translation>占比更新后将提供修复。</translation>
    </message>
    <message>
        <source>Looking for fixes…</source>
        <translation>正在查找修复…</translation>
    </message>
    <message>
        <source>The target has no more exact way to run these nodes.</source>
        <translation>目标平台无法以更高的精度运行这些节点。</translation>
    </message>
    <message>
        <source>A fix could not be estimated: %1</source>
        <translation>无法估算某项修复：%1</translation>
    </message>
    <message>
        <source>The run is being analyzed in the background.</source>
        <translation>正在后台分析此次运行。</translation>
    </message>
    <message>
        <source>%1 %2 takes it back.</source>
        <translation>%1按 %2 可撤销。</translation>
    </message>
    <message>
        <source>Run %1 is %2.</source>
        <translation>运行记录 %1：%2。</translation>
    </message>
    <message>
        <source>See the runs</source>
        <translation>查看运行记录</translation>
    </message>
</context>
<context>
    <name>quantscope::ResultCard</name>
    <message>
        <source>Apply the fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调优…</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>选择样本…</translation>
    </message>
    <message>
        <source>Set a goal…</source>
        <translation>设定目标…</translation>
    </message>
    <message>
        <source>Choose roles</source>
        <translation>选择角色</translation>
    </message>
    <message>
        <source>Fix the shapes…</source>
        <translation>固定形状…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>These are the figures of %1</source>
        <translation>这些是 %1 的指标</translation>
    </message>
    <message>
        <source>Back to the recipe</source>
        <translation>返回配方</translation>
    </message>
    <message>
        <source>This model is quantized already</source>
        <translation>此模型已经量化</translation>
    </message>
    <message>
        <source>To measure it, open its float model and compare with this file.</source>
        <translation>若要测量，请打开其浮点模型并与此文件比较。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>unlike run %1</source>
        <translation>与运行 %1 不可比</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Run on the backend…</source>
        <translation>在后端上运行…</translation>
    </message>
    <message>
        <source>Planned: %1 of %2 layers in integers</source>
        <translation>方案：%1/%2 层以整数运行</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>A plain result comes first, and improves as the methods finish.</source>
        <translation>先给出初步结果，随后由各方法逐步改进。</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>尚未进行任何测量。</translation>
    </message>
    <message>
        <source>Measure this recipe</source>
        <translation>测量此配方</translation>
    </message>
    <message>
        <source>Add samples to measure this model.</source>
        <translation>添加样本以测量此模型。</translation>
    </message>
    <message>
        <source>Show the model some real inputs</source>
        <translation>给模型提供一些真实输入</translation>
    </message>
    <message>
        <source>A few dozen are enough.</source>
        <translation>几十个就够了。</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>之前 %1</translation>
    </message>
    <message>
        <source>The output SNR is now about %1.</source>
        <translation>输出 SNR 现在约为 %1。</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Exact figures follow</source>
        <translation>精确指标随后给出</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>The recipe or the samples have changed.</source>
        <translation>配方或样本已更改。</translation>
    </message>
    <message>
        <source>%1 since run %2.</source>
        <translation>自运行 %2 以来，%1。</translation>
    </message>
    <message>
        <source>Measure the changed recipe</source>
        <translation>测量更改后的配方</translation>
    </message>
    <message>
        <source>First result</source>
        <translation>初步结果</translation>
    </message>
    <message>
        <source>This is plain rounding. The repairs may improve it.</source>
        <translation>这只是普通舍入，修复可能会改善它。</translation>
    </message>
    <message>
        <source>Try the repairs</source>
        <translation>尝试修复</translation>
    </message>
    <message>
        <source>Read the changed file</source>
        <translation>读取已更改的文件</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Leave the compared file</source>
        <translation>退出所比较的文件</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤回上一次更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Correct the recipe</source>
        <translation>更正配方</translation>
    </message>
    <message>
        <source>Show messages</source>
        <translation>显示消息</translation>
    </message>
    <message>
        <source>Check the samples</source>
        <translation>检查样本</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>正在打开模型</translation>
    </message>
    <message>
        <source>The recipe cannot be used</source>
        <translation>无法使用此配方</translation>
    </message>
    <message>
        <source>Analysis failed</source>
        <translation>分析失败</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Output SNR</source>
        <translation>输出 SNR</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size and share of MACs</source>
        <translation>大小和 MAC 占比</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>已导出</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Ready to export</source>
        <translation>可以导出</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>导出 JSON…</translation>
    </message>
    <message>
        <source>No samples are chosen any more.</source>
        <translation>已不再选有任何样本。</translation>
    </message>
    <message>
        <source>After an Undo, Redo brings them back.</source>
        <translation>撤销之后，可用“重做”恢复。</translation>
    </message>
    <message>
        <source>%1 Also measured: %2.</source>
        <translation>%1 另测得：%2。</translation>
    </message>
    <message>
        <source>This is plain rounding. With the repairs it is about %1.</source>
        <translation>这是普通舍入的结果。修复后约为 %1。</translation>
    </message>
    <message>
        <source>This is plain rounding. On the calibration samples, repairs gain %1 so far.</source>
        <translation>这是普通舍入的结果。在校准样本上，修复目前已提升 %1。</translation>
    </message>
</context>
<context>
    <name>quantscope::ResultTabs</name>
    <message>
        <source>Open or close the panel</source>
        <translation>打开或关闭面板</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Layer SNR</source>
        <translation>逐层 SNR</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>quantscope::RoleChooser</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Role of the output</source>
        <translation>输出的角色</translation>
    </message>
    <message>
        <source>Detail of the role</source>
        <translation>角色的细项</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Role of</source>
        <translation>角色：</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Set the role of %1</source>
        <translation>设置 %1 的角色</translation>
    </message>
    <message>
        <source>Guess the role of %1</source>
        <translation>推测 %1 的角色</translation>
    </message>
</context>
<context>
    <name>quantscope::RulePreview</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>There are no rules yet.</source>
        <translation>还没有规则。</translation>
    </message>
</context>
<context>
    <name>quantscope::RulesModel</name>
    <message>
        <source>Move rule</source>
        <translation>移动规则</translation>
    </message>
    <message>
        <source>Delete rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Edit rule</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Tuned: %1</source>
        <translation>调优：%1</translation>
    </message>
    <message>
        <source>Tune has added these rules, and the next tuning replaces them. Double-click to list them.</source>
        <translation>这些规则由调优添加，下次调优时会被替换。双击可逐条列出。</translation>
    </message>
    <message>
        <source>Tune has added this rule, and the next tuning replaces it.</source>
        <translation>此规则由调优添加，下次调优时会被替换。</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Switch on: %1</source>
        <translation>开启：%1</translation>
    </message>
    <message>
        <source>Switch off: %1</source>
        <translation>关闭：%1</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>This rule is automatic. For each of its nodes: %1</source>
        <translation>这是一条自动规则。其中每个节点：%1</translation>
    </message>
</context>
<context>
    <name>quantscope::RulesPanel</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Pattern of a new rule</source>
        <translation>新规则的匹配模式</translation>
    </message>
    <message>
        <source>Precision of a new rule</source>
        <translation>新规则的精度</translation>
    </message>
    <message>
        <source>A glob over node names, re:EXPRESSION, op:TYPE, block:KIND, nodes:NAME,NAME or between:FIRST..LAST</source>
        <translation>匹配节点名的通配符、re:表达式、op:类型、block:种类、nodes:名称,名称 或 between:起点..终点</translation>
    </message>
    <message>
        <source>Return all tensors to their calibrated ranges</source>
        <translation>将所有张量恢复为校准所得的范围</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Range set for %1</source>
        <translation>已设置范围：%1</translation>
    </message>
    <message>
        <source>Reset ranges</source>
        <translation>重置范围</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Move the rule up</source>
        <translation>上移规则</translation>
    </message>
    <message>
        <source>Delete the rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Matches %1. Press Enter to add the rule.</source>
        <translation>匹配 %1。按 Enter 添加规则。</translation>
    </message>
    <message>
        <source>Precision of the rule</source>
        <translation>规则的精度</translation>
    </message>
    <message>
        <source>later rules win</source>
        <translation>靠后的优先</translation>
    </message>
    <message>
        <source>Move the rule down</source>
        <translation>下移规则</translation>
    </message>
    <message>
        <source>How to write a pattern</source>
        <translation>如何编写匹配模式</translation>
    </message>
    <message>
        <source>List Each Tuned Rule</source>
        <translation>逐条列出调优规则</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Pattern, such as head/*</source>
        <translation>模式，如 head/*</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>There is no rule yet. Select nodes and press 1 for float32 or 3 for int16, or type a pattern below.</source>
        <translation>还没有规则。请选择节点并按 1（float32）或 3（int16），或在下方输入匹配模式。</translation>
    </message>
</context>
<context>
    <name>quantscope::RunChooser</name>
    <message>
        <source>Run %1: %2</source>
        <translation>运行记录 %1：%2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::RunKeeper</name>
    <message>
        <source>The runs were not saved. %1</source>
        <translation>运行记录未保存。%1</translation>
    </message>
</context>
<context>
    <name>quantscope::RunModel</name>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>源自 %1</translation>
    </message>
    <message>
        <source>Tick runs to compare them in the charts and in the report (Space).</source>
        <translation>勾选运行记录，即可在图表和报告中比较（空格键）。</translation>
    </message>
    <message>
        <source>Analyzed on %1</source>
        <translation>分析于 %1</translation>
    </message>
    <message>
        <source>Double-click to restore it.</source>
        <translation>双击即可恢复。</translation>
    </message>
    <message>
        <source>It misses your goal: %1.</source>
        <translation>未达到您的目标：%1。</translation>
    </message>
    <message>
        <source>It meets your goal.</source>
        <translation>已达到您的目标。</translation>
    </message>
    <message>
        <source>No goal is set.</source>
        <translation>尚未设定目标。</translation>
    </message>
    <message>
        <source>The shares of the multiply-accumulates in 8 bits, in 16 bits and in float</source>
        <translation>8 位、16 位和浮点乘加运算各自的占比</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Bit operations, where a model that is all 8-bit has 1× and one in float32 has 16×. This is no time.</source>
        <translation>位运算量：全 8 位模型为 1×，float32 模型为 16×。这不是耗时。</translation>
    </message>
    <message>
        <source>Cost vs 8-bit</source>
        <translation>相对 8 位的开销</translation>
    </message>
</context>
<context>
    <name>quantscope::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
</context>
<context>
    <name>quantscope::Runs</name>
    <message>
        <source>Restore run %1</source>
        <translation>恢复运行记录 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::RunsPage</name>
    <message>
        <source>Layer SNR</source>
        <translation>逐层 SNR</translation>
    </message>
    <message>
        <source>Views of the runs</source>
        <translation>运行记录的视图</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>质量与代价</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>最差的样本</translation>
    </message>
    <message>
        <source>The %1 ticked runs</source>
        <translation>已勾选的 %1 条运行记录</translation>
    </message>
    <message>
        <source>Run %1. Tick several runs to lay them over each other.</source>
        <translation>运行记录 %1。勾选多条即可叠加显示。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
    <message>
        <source>The pictures of this run were dropped to save room.</source>
        <translation>为节省空间，此运行记录的图片已被丢弃。</translation>
    </message>
    <message>
        <source>Every analysis is kept here, to compare and to go back to. Add samples to make the first.</source>
        <translation>每次分析都会保存在这里，便于比较和恢复。请添加样本以进行第一次分析。</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>选择样本…</translation>
    </message>
    <message>
        <source>The first run appears here when its analysis is done.</source>
        <translation>分析完成后，第一条运行记录将显示在这里。</translation>
    </message>
    <message>
        <source>Every analysis is kept here, to compare and to go back to.</source>
        <translation>每次分析都会保存在这里，便于比较和恢复。</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The selected run and the ticked one</source>
        <translation>选中的和已勾选的运行记录</translation>
    </message>
</context>
<context>
    <name>quantscope::RunsPanel</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>删除运行记录</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Quantized Model…</source>
        <translation>量化模型…</translation>
    </message>
    <message>
        <source>Report as HTML…</source>
        <translation>HTML 报告…</translation>
    </message>
    <message>
        <source>Restore run %1</source>
        <translation>恢复运行记录 %1</translation>
    </message>
    <message>
        <source>This run is in use already.</source>
        <translation>此运行记录已在使用中。</translation>
    </message>
    <message>
        <source>Go back to this run&apos;s recipe and figures (Enter). Undo takes that back.</source>
        <translation>回到此运行记录的配方和数值（Enter）。此操作可撤销。</translation>
    </message>
    <message>
        <source>Export run %1…</source>
        <translation>导出运行记录 %1…</translation>
    </message>
    <message>
        <source>Another tool has made this model, so there is no recipe to export.</source>
        <translation>此模型由其他工具生成，因此没有可导出的配方。</translation>
    </message>
    <message>
        <source>Write this run&apos;s model or overrides. The recipe in use stays as it is.</source>
        <translation>写出此运行记录的模型或覆盖。正在使用的配方保持不变。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename the run (F2)</source>
        <translation>重命名运行记录（F2）</translation>
    </message>
    <message>
        <source>Report of run %1…</source>
        <translation>运行记录 %1 的报告…</translation>
    </message>
    <message>
        <source>Report of %1 ticked…</source>
        <translation>已勾选 %1 条的报告…</translation>
    </message>
    <message>
        <source>Write one web page that you can send. Tick several runs to compare them in it.</source>
        <translation>生成一个可发送的网页。勾选多条运行记录即可在其中比较。</translation>
    </message>
    <message>
        <source>Delete the run (Del)</source>
        <translation>删除运行记录（Del）</translation>
    </message>
    <message>
        <source>The run on the screen cannot be deleted.</source>
        <translation>无法删除正在显示的运行记录。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Compare the Result with This Run</source>
        <translation>将结果与此运行记录比较</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete run %1, “%2”? Undo does not bring back a deleted run.</source>
        <translation>要删除运行记录 %1“%2”吗？删除后无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Tick runs to compare them. %1</source>
        <translation>勾选即可比较。%1</translation>
    </message>
    <message>
        <source>Report of runs %1 and %2…</source>
        <translation>运行记录 %1 和 %2 的报告…</translation>
    </message>
</context>
<context>
    <name>quantscope::RuntimeCommands</name>
    <message>
        <source>Change runtime</source>
        <translation>更改运行时</translation>
    </message>
    <message>
        <source>The recipe names a runtime. It is not loaded until you have confirmed it.</source>
        <translation>配方指定了一个运行时。在您确认之前，它不会被加载。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
</context>
<context>
    <name>quantscope::RuntimeDialog</name>
    <message>
        <source>Python environment or library</source>
        <translation>Python 环境或库</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Environment…</source>
        <translation>环境…</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>库…</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>已找到 %1。</translation>
    </message>
    <message>
        <source>Measure on your own ONNX Runtime</source>
        <translation>在您自己的 ONNX Runtime 上测量</translation>
    </message>
    <message>
        <source>It may bring a provider such as Qualcomm&apos;s backend, which then runs the model. Its libraries run on this machine, so choose only one that you trust. Leave the field empty for Quantscope&apos;s own runtime.</source>
        <translation>它可以带有 Qualcomm 后端等提供程序，并由其运行模型。其库会在本机运行，因此请只选择您信任的运行时。留空则使用 Quantscope 自带的运行时。</translation>
    </message>
    <message>
        <source>Use This Runtime</source>
        <translation>使用此运行时</translation>
    </message>
    <message>
        <source>How to Install One</source>
        <translation>如何安装</translation>
    </message>
    <message>
        <source>For %1, make a Python environment with the packages onnxruntime and onnxruntime-qnn, and choose its folder here.</source>
        <translation>对于 %1，请创建一个装有 onnxruntime 和 onnxruntime-qnn 的 Python 环境，并在此选择其文件夹。</translation>
    </message>
</context>
<context>
    <name>quantscope::SampleBrowser</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>%1: %2 %3, from %4 to %5</source>
        <translation>%1：%2 %3，从 %4 到 %5</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
</context>
<context>
    <name>quantscope::SampleCard</name>
    <message>
        <source>Quantized</source>
        <translation>量化</translation>
    </message>
</context>
<context>
    <name>quantscope::SampleGallery</name>
    <message>
        <source>lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>变为 %1</translation>
    </message>
    <message>
        <source>%1, with the float boxes thin</source>
        <translation>%1，细线为浮点模型的框</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The true class is %1</source>
        <translation>真实类别是 %1</translation>
    </message>
    <message>
        <source>Probability of the likeliest classes</source>
        <translation>最可能类别的概率</translation>
    </message>
    <message>
        <source>All values of the output</source>
        <translation>输出的全部数值</translation>
    </message>
    <message>
        <source>Values %1–%2 of %3, around the largest error</source>
        <translation>第 %1–%2 个值（共 %3 个），位于最大误差附近</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Worst photos</source>
        <translation>最差的照片</translation>
    </message>
    <message>
        <source>Worst texts</source>
        <translation>最差的文本</translation>
    </message>
    <message>
        <source>Worst images</source>
        <translation>最差的图像</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>最差的样本</translation>
    </message>
    <message>
        <source>The worst samples appear here after an analysis.</source>
        <translation>分析之后，最差的样本会显示在这里。</translation>
    </message>
    <message>
        <source>Output whose samples are shown</source>
        <translation>显示其样本的输出</translation>
    </message>
    <message>
        <source>How the two models&apos; results are arranged</source>
        <translation>两个模型结果的排列方式</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>The classes are named as in COCO.</source>
        <translation>类别按 COCO 命名。</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Quantized, %1</source>
        <translation>量化，%1</translation>
    </message>
    <message>
        <source>One sample, enlarged</source>
        <translation>放大的单个样本</translation>
    </message>
    <message>
        <source>class changes</source>
        <translation>类别改变</translation>
    </message>
    <message>
        <source>above the usual error</source>
        <translation>高于通常误差</translation>
    </message>
    <message>
        <source>more</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Difference ≤ %1</source>
        <translation>差值 ≤ %1</translation>
    </message>
</context>
<context>
    <name>quantscope::SamplesPanel</name>
    <message>
        <source>Roles and Figures</source>
        <translation>角色和指标</translation>
    </message>
    <message>
        <source>Roles and figures…</source>
        <translation>角色和指标…</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
    <message>
        <source>These are from before your last change.</source>
        <translation>这些结果来自您上次更改之前。</translation>
    </message>
    <message>
        <source>This model is quantized already, so there is no float model to compare its results with.</source>
        <translation>此模型已经量化，因此没有可用于比较结果的浮点模型。</translation>
    </message>
    <message>
        <source>Add samples to see those on which the quantized model does worst.</source>
        <translation>添加样本后，即可看到量化模型表现最差的那些。</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>选择样本…</translation>
    </message>
    <message>
        <source>The worst samples appear here when the analysis is done.</source>
        <translation>分析完成后，最差的样本会显示在这里。</translation>
    </message>
    <message>
        <source>The worst samples appear here after an analysis.</source>
        <translation>分析之后，最差的样本会显示在这里。</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
</context>
<context>
    <name>quantscope::ShapesDialog</name>
    <message>
        <source>Input Shapes</source>
        <translation>输入形状</translation>
    </message>
    <message>
        <source>All inputs of this model have fixed shapes.</source>
        <translation>此模型的所有输入都有固定形状。</translation>
    </message>
    <message>
        <source>Type a shape such as 1x3x224x224. If all fields are empty, a target that needs fixed shapes takes them from the samples.</source>
        <translation>请输入形状，例如 1x3x224x224。若所有字段都留空，需要固定形状的目标平台会从样本中获取形状。</translation>
    </message>
    <message>
        <source>From the &amp;Samples</source>
        <translation>从样本获取(&amp;S)</translation>
    </message>
    <message>
        <source>Reading the samples…</source>
        <translation>正在读取样本…</translation>
    </message>
    <message>
        <source>The samples have several lengths. These are the longest, and the others will be padded.</source>
        <translation>样本有多种长度。这些是最长的，其余的将被填充。</translation>
    </message>
    <message>
        <source>The samples have several shapes, and these are the largest. A sample of another shape will be refused, so choose data that has only the shape you will deploy.</source>
        <translation>样本有多种形状，这些是其中最大的。其他形状的样本将被拒绝，因此请选择只含部署所用形状的数据。</translation>
    </message>
    <message>
        <source>Fix the shapes of the inputs</source>
        <translation>固定输入的形状</translation>
    </message>
    <message>
        <source>Fix the Shapes</source>
        <translation>固定形状</translation>
    </message>
</context>
<context>
    <name>quantscope::ShareLegend</name>
    <message>
        <source>activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>quantscope::ShareModel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1
%2 of the error comes from its activations, and %3 from its weights.</source>
        <translation>%1
%2 的误差来自其激活值，%3 来自其权重。</translation>
    </message>
    <message>
        <source>Share of the output error</source>
        <translation>输出误差占比</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>第 %1 层</translation>
    </message>
</context>
<context>
    <name>quantscope::ShareView</name>
    <message>
        <source>Shares of the error</source>
        <translation>误差占比</translation>
    </message>
</context>
<context>
    <name>quantscope::SnrChart</name>
    <message>
        <source>SNR along the graph</source>
        <translation>沿计算图的 SNR</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>From RANDOM data</source>
        <translation>来自【随机】数据</translation>
    </message>
    <message>
        <source>Where is the signal lost?</source>
        <translation>信号在哪里损失？</translation>
    </message>
    <message>
        <source>Out of date: this is run %1</source>
        <translation>已过时：这是运行记录 %1</translation>
    </message>
    <message>
        <source>Compare with care</source>
        <translation>请谨慎比较</translation>
    </message>
    <message>
        <source>No tensor inside this model could be compared with the float model&apos;s.</source>
        <translation>此模型内部没有可与浮点模型比较的张量。</translation>
    </message>
    <message>
        <source>Add samples to see where this model loses its signal.</source>
        <translation>添加样本，即可查看此模型在哪里损失信号。</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>选择样本…</translation>
    </message>
    <message>
        <source>Each layer&apos;s SNR appears here as soon as it is measured.</source>
        <translation>各层的 SNR 测得后将立即显示在这里。</translation>
    </message>
    <message>
        <source>Analyze the model to see where it loses its signal.</source>
        <translation>分析模型，即可查看它在哪里损失信号。</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>cumulative dB</source>
        <translation>累积 dB</translation>
    </message>
    <message>
        <source>local dB</source>
        <translation>局部 dB</translation>
    </message>
    <message>
        <source>run %1 dB</source>
        <translation>运行记录 %1 dB</translation>
    </message>
    <message>
        <source>%1 causes %2 of the error. Click to select it.</source>
        <translation>%1 造成了 %2 的误差。单击即可选中。</translation>
    </message>
    <message>
        <source>Click to select %1.</source>
        <translation>单击即可选中 %1。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
    <message>
        <source>other tensors</source>
        <translation>其他张量</translation>
    </message>
</context>
<context>
    <name>quantscope::StartPage</name>
    <message>
        <source>You are here</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Quantize an ONNX model, see where it loses accuracy, and fix it.</source>
        <translation>量化 ONNX 模型，查看精度损失在何处，并加以修复。</translation>
    </message>
    <message>
        <source>An .onnx file or a project. Drop a folder of samples with it.</source>
        <translation>.onnx 文件或项目。可同时拖入样本文件夹。</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Drop a model here</source>
        <translation>将模型拖放到此处</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>A small model with samples. It starts broken, and one mark repairs it.</source>
        <translation>一个附带样本的小模型。它起初不可用，一个标记即可修复。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>The next one is highlighted. Go back to any of them at any time.</source>
        <translation>下一步会高亮显示。可随时返回任何一步。</translation>
    </message>
    <message>
        <source>Five steps, always in the bar above</source>
        <translation>五个步骤，始终位于上方工具栏</translation>
    </message>
    <message>
        <source>Walk-through</source>
        <translation>入门演练</translation>
    </message>
    <message>
        <source>Keys and patterns</source>
        <translation>按键和匹配模式</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The graph opens at once. Click a node or a module to keep it in float or 16 bits.</source>
        <translation>计算图会立即打开。点击节点或模块，可使其保持浮点或 16 位。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>Text or arrays</source>
        <translation>文本或数组</translation>
    </message>
    <message>
        <source>A few dozen samples set the ranges and show what is lost. The analysis then starts.</source>
        <translation>几十个样本即可确定范围并显示损失。随后分析自动开始。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Say where the model will run. The target sets the types and what is fused.</source>
        <translation>指定模型的运行位置。目标平台决定类型以及融合哪些算子。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Meets your goal</source>
        <translation>已达到目标</translation>
    </message>
    <message>
        <source>Boxes kept</source>
        <translation>保留的框</translation>
    </message>
    <message>
        <source>A verdict in the terms of your task, the cause, and the best thing to try next.</source>
        <translation>针对您任务的结论、原因，以及最值得尝试的下一步。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation>量化模型</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Each choice shows the result that the exported file really gives.</source>
        <translation>每个选项都会显示导出文件的真实结果。</translation>
    </message>
</context>
<context>
    <name>quantscope::StreamPage</name>
    <message>
        <source>Inputs with one value</source>
        <translation>取单一值的输入</translation>
    </message>
    <message>
        <source>Outputs that the next sample receives</source>
        <translation>传给下一个样本的输出</translation>
    </message>
    <message>
        <source>Length of a frame of audio</source>
        <translation>音频帧长</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Distance between frames</source>
        <translation>帧移</translation>
    </message>
    <message>
        <source>no overlap</source>
        <translation>不重叠</translation>
    </message>
    <message>
        <source>Rate that audio is resampled to</source>
        <translation>音频重采样的目标采样率</translation>
    </message>
    <message>
        <source>Bands of Whisper&apos;s log-mel spectrogram</source>
        <translation>Whisper 对数梅尔谱的频带数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>.raw files are NHWC</source>
        <translation>.raw 文件为 NHWC</translation>
    </message>
    <message>
        <source>Raw files hold their channels last</source>
        <translation>Raw 文件的通道在最后一维</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source> bands</source>
        <translation> 个频带</translation>
    </message>
    <message>
        <source>Whisper takes 80 bands, or 128 in its large-v3 models</source>
        <translation>Whisper 使用 80 个频带，其 large-v3 模型使用 128 个</translation>
    </message>
    <message>
        <source>C&amp;onstant</source>
        <translation>常量(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;arry</source>
        <translation>回传(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Frame, hop</source>
        <translation>帧长、帧移(&amp;F)</translation>
    </message>
    <message>
        <source>Ra&amp;te</source>
        <translation>采样率(&amp;T)</translation>
    </message>
    <message>
        <source>Lo&amp;g-mel</source>
        <translation>对数梅尔(&amp;G)</translation>
    </message>
    <message>
        <source>How the inputs are filled</source>
        <translation>输入的填充方式</translation>
    </message>
    <message>
        <source>such as sr=16000</source>
        <translation>例如 sr=16000</translation>
    </message>
    <message>
        <source>Inputs that hold one value in every sample, each as INPUT=NUMBER</source>
        <translation>在每个样本中取同一个值的输入，格式为 输入=数值</translation>
    </message>
    <message>
        <source>such as stateN=state</source>
        <translation>例如 stateN=state</translation>
    </message>
    <message>
        <source>Outputs that go into the next sample, each as OUTPUT=INPUT</source>
        <translation>传入下一个样本的输出，格式为 输出=输入</translation>
    </message>
</context>
<context>
    <name>quantscope::SuspectSummary</name>
    <message>
        <source>From rounding activations</source>
        <translation>来自激活值的舍入</translation>
    </message>
    <message>
        <source>From rounding weights</source>
        <translation>来自权重的舍入</translation>
    </message>
    <message>
        <source>Layers with an outlier channel</source>
        <translation>含离群通道的层</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>%1 of the MACs</source>
        <translation>占 MAC 的 %1</translation>
    </message>
    <message>
        <source>These figures are of %1 together, and the heat map shows one.</source>
        <translation>这些数字综合了 %1，热力图只显示其中一个。</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorModel</name>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>截断比例</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The SNR that the tensor&apos;s own rounding leaves.</source>
        <translation>仅经该张量自身舍入后的 SNR。</translation>
    </message>
    <message>
        <source>The SNR against the float model, with the errors of all nodes before it.</source>
        <translation>相对浮点模型的 SNR，包含之前所有节点的误差。</translation>
    </message>
    <message>
        <source>How much the cumulative SNR has risen against the run that is compared with.</source>
        <translation>累积 SNR 相对于所对比的运行记录提高了多少。</translation>
    </message>
    <message>
        <source>The share of the output error that the tensor&apos;s node causes.</source>
        <translation>该张量所属节点造成的输出误差占比。</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorPlot</name>
    <message>
        <source>rounding</source>
        <translation>舍入</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>cumulative error</source>
        <translation>累积误差</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>to</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Error, in steps</source>
        <translation>误差（步长）</translation>
    </message>
    <message>
        <source>Local error</source>
        <translation>局部误差</translation>
    </message>
    <message>
        <source>Cumulative error</source>
        <translation>累积误差</translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation>各通道的范围</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>通道 %1</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorTable</name>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>筛选表格</translation>
    </message>
    <message>
        <source>Filter by name, operator or type; * matches anything</source>
        <translation>按名称、算子或类型筛选；* 匹配任意内容</translation>
    </message>
    <message>
        <source>Choose samples to see the error of every tensor.</source>
        <translation>选择样本，以查看每个张量的误差。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No tensor was measured. That takes a float model and its samples.</source>
        <translation>未测量任何张量。这需要浮点模型及其样本。</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorView</name>
    <message>
        <source>Tensor to plot</source>
        <translation>要绘制的张量</translation>
    </message>
    <message>
        <source>Histogram of values</source>
        <translation>数值直方图</translation>
    </message>
    <message>
        <source>Histogram of errors</source>
        <translation>误差直方图</translation>
    </message>
    <message>
        <source>Second plot</source>
        <translation>第二张图</translation>
    </message>
    <message>
        <source>Choose samples to see the values of this tensor.</source>
        <translation>选择样本，以查看此张量的值。</translation>
    </message>
    <message>
        <source>Range…</source>
        <translation>范围…</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>覆盖…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The figure is the SNR that the tensor&apos;s own rounding leaves.</source>
        <translation>该数值是仅经该张量自身舍入后的 SNR。</translation>
    </message>
    <message>
        <source>Type this tensor&apos;s range, or drag a dashed line</source>
        <translation>输入此张量的范围，或拖动虚线</translation>
    </message>
    <message>
        <source>Return to the calibrated range</source>
        <translation>恢复为校准所得的范围</translation>
    </message>
    <message>
        <source>Set this tensor&apos;s type, symmetry, axis, blocks or scale</source>
        <translation>设置此张量的类型、对称性、轴、分块或缩放因子</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>From RANDOM data</source>
        <translation>来自【随机】数据</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Drag a dashed line to set the range.</source>
        <translation>拖动虚线可设置范围。</translation>
    </message>
    <message>
        <source>No sample reaches this tensor, so it has no values.</source>
        <translation>没有样本到达此张量，因此它没有值。</translation>
    </message>
    <message>
        <source>This tensor is not measured. It holds no floats, or it is merged away.</source>
        <translation>未测量此张量。它不含浮点数，或已被合并。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>存储为</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>存储类型</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>截断比例</translation>
    </message>
    <message>
        <source>%1 of the values</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>none of the values</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>累积 SNR</translation>
    </message>
    <message>
        <source>Against the float model, with the errors of all nodes before it.</source>
        <translation>相对浮点模型，包含之前所有节点的误差。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Lowest and highest value:</source>
        <translation>最小值和最大值：</translation>
    </message>
    <message>
        <source>The range was not set.</source>
        <translation>未能设置范围。</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>设置范围</translation>
    </message>
    <message>
        <source>Reset range</source>
        <translation>重置范围</translation>
    </message>
    <message>
        <source>Change override</source>
        <translation>更改覆盖</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>预调整</translation>
    </message>
    <message>
        <source>%1, once conditioned</source>
        <translation>%1（预调整后）</translation>
    </message>
</context>
<context>
    <name>quantscope::TextPage</name>
    <message>
        <source>Tokenizer</source>
        <translation>分词器</translation>
    </message>
    <message>
        <source>Column that holds the text</source>
        <translation>文本所在的列</translation>
    </message>
    <message>
        <source>Second column of a pair</source>
        <translation>成对文本的第二列</translation>
    </message>
    <message>
        <source>Most tokens in a sample</source>
        <translation>每个样本的最大词元数</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>To&amp;kenizer</source>
        <translation>分词器(&amp;K)</translation>
    </message>
    <message>
        <source>Tokenizers (*.json);;All files (*)</source>
        <translation>分词器 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Col&amp;umn</source>
        <translation>列(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paired with</source>
        <translation>配对列(&amp;P)</translation>
    </message>
    <message>
        <source>Most token&amp;s</source>
        <translation>最大词元数(&amp;S)</translation>
    </message>
    <message>
        <source>How the text becomes tokens</source>
        <translation>文本转为词元的方式</translation>
    </message>
    <message>
        <source>The one beside the model</source>
        <translation>模型旁边的那个</translation>
    </message>
    <message>
        <source>A tokenizer.json, as Hugging Face publishes it with the model</source>
        <translation>Hugging Face 随模型发布的 tokenizer.json</translation>
    </message>
    <message>
        <source>A heading, or a number from 1</source>
        <translation>列标题，或从 1 开始的编号</translation>
    </message>
    <message>
        <source>A second column, for pairs of sentences</source>
        <translation>第二列，用于句子对</translation>
    </message>
</context>
<context>
    <name>quantscope::TopBar</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>Plain result, before any repair</source>
        <translation>修复之前的初步结果</translation>
    </message>
    <message>
        <source>Run %1 · %2 · analyzed in %3</source>
        <translation>运行 %1 · %2 · 分析用时 %3</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>The model, and where its signal is lost (Alt+1)</source>
        <translation>模型及其信号损失的位置 (Alt+1)</translation>
    </message>
    <message>
        <source>What causes the error, and what helps (Alt+2)</source>
        <translation>误差的原因及有效的对策 (Alt+2)</translation>
    </message>
    <message>
        <source>Every recipe that you have tried (Alt+3)</source>
        <translation>您尝试过的每个配方 (Alt+3)</translation>
    </message>
</context>
<context>
    <name>quantscope::TradeOffChart</name>
    <message>
        <source>meets the goal</source>
        <translation>达到目标</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>质量与代价</translation>
    </message>
    <message>
        <source>It was measured on other samples.</source>
        <translation>它是在其他样本上测量的。</translation>
    </message>
    <message>
        <source>Double-click to restore it.</source>
        <translation>双击即可恢复。</translation>
    </message>
    <message>
        <source>The recipe has changed since. Tune again to use it.</source>
        <translation>配方此后已更改。请重新调优后再使用。</translation>
    </message>
    <message>
        <source>Click to use it.</source>
        <translation>单击即可使用。</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行记录 %1：%2</translation>
    </message>
    <message>
        <source>Recipe %1 of Tune</source>
        <translation>调优的配方 %1</translation>
    </message>
    <message>
        <source>Run %1: misses another goal</source>
        <translation>运行记录 %1：未达到另一目标</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行记录 %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Each recipe that Tune measures appears here.</source>
        <translation>调优测量的每个配方都会显示在这里。</translation>
    </message>
    <message>
        <source>No run has both of these figures. Choose others above.</source>
        <translation>没有运行记录同时具有这两项指标。请在上方另选。</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Tune&apos;s recipes</source>
        <translation>调优的配方</translation>
    </message>
</context>
<context>
    <name>quantscope::TradeOffs</name>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>quantscope::TuneDialog</name>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Latency on this machine</source>
        <translation>本机延迟</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Bit operations</source>
        <translation>位运算量</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>&amp;Spend at most</source>
        <translation>最多花费(&amp;S)</translation>
    </message>
    <message>
        <source>Each MAC times the widths of its two factors, which stands for the time on an NPU.</source>
        <translation>每次 MAC 乘以两个因子的位宽，用以代表在 NPU 上的耗时。</translation>
    </message>
    <message>
        <source>Find the cheapest marks that meet your goal</source>
        <translation>寻找达到目标且代价最低的标记</translation>
    </message>
    <message>
        <source>Tune measures several recipes that give more bits to the nodes which need them, and applies the best. Your own marks stay, and Undo takes the result back.</source>
        <translation>调优会测量多个配方，为有需要的节点分配更多位数，并应用其中最佳的一个。您自己的标记会保留，结果可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Minimize</source>
        <translation>最小化(&amp;M)</translation>
    </message>
    <message>
        <source>of the float model&apos;s latency</source>
        <translation>（相对浮点模型的延迟）</translation>
    </message>
    <message>
        <source>of the float model&apos;s size</source>
        <translation>（相对浮点模型的大小）</translation>
    </message>
    <message>
        <source>of the float model&apos;s bit operations</source>
        <translation>（相对浮点模型的位运算量）</translation>
    </message>
</context>
<context>
    <name>quantscope::TypedTextDialog</name>
    <message>
        <source>Your sentences</source>
        <translation>您的句子</translation>
    </message>
    <message>
        <source>Your Sentences</source>
        <translation>您的句子</translation>
    </message>
    <message>
        <source>Type or paste one sentence on each line. A few dozen give steady figures.</source>
        <translation>请输入或粘贴句子，每行一句。几十句即可得到稳定的指标。</translation>
    </message>
    <message>
        <source>Use these sentences</source>
        <translation>使用这些句子</translation>
    </message>
    <message>
        <source>The sentences cannot be kept.</source>
        <translation>无法保存这些句子。</translation>
    </message>
</context>
<context>
    <name>quantscope::Workspace</name>
    <message>
        <source>Mark %1 %2</source>
        <translation>将 %1 标记为 %2</translation>
    </message>
    <message>
        <source>Clear marks</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Rule %1, %2, still applies here, because it covers other nodes too. Edit it, or give these nodes a precision of their own.</source>
        <translation>规则 %1（%2）还涵盖其他节点，因此在这里仍然生效。请编辑该规则，或为这些节点单独指定精度。</translation>
    </message>
    <message>
        <source>No larger pattern, such as a LayerNorm or an attention, holds the selection.</source>
        <translation>没有更大的结构（如 LayerNorm 或注意力）包含所选内容。</translation>
    </message>
</context>
</TS>
