#pragma once

#include "tests/support/bench.h"

namespace quantscope::test {

/// A stem and four layers, each of which widens its 32 channels to 64, squashes and scales them, and narrows them
/// again. In layer 2, channel 5 is 40 times as wide as the others, and the weights that read it are as much smaller.
/// Without paths, the nodes are called "n1", "n2" and so on.
inline Graph layersWithOutlier(bool hasPaths = true)
{
    std::string inputs = "float[16,24] x, float[24,32] Stem";
    std::string body;
    int count = 0;
    const auto add = [&](const std::string& path, const std::string& call) {
        const std::string name = hasPaths ? '"' + path + '"' : fmt::format("n{}", ++count);
        body += fmt::format("{} = {}\n", name, call);
        return name;
    };
    std::string last = add("/stem/Erf", fmt::format("Erf({})", add("/stem/MatMul", "MatMul(x, Stem)")));
    for (int layer = 0; layer < 4; ++layer) {
        inputs += fmt::format(", float[32,64] Up{0}, float[64] V{0}, float[64,32] Down{0}", layer);
        const auto step = [&](const char* part, const std::string& call) {
            return add(fmt::format("/layer.{}/{}", layer, part), call);
        };
        const std::string wide = step("up/MatMul", fmt::format("MatMul({}, Up{})", last, layer));
        const std::string squashed = step("act/Erf", fmt::format("Erf({})", wide));
        const std::string scaled = step("act/Mul", fmt::format("Mul({}, V{})", squashed, layer));
        const std::string narrow = step("down/MatMul", fmt::format("MatMul({}, Down{})", scaled, layer));
        last = step("Add", fmt::format("Add({}, {})", narrow, last));
    }
    const Graph graph = graphFrom(fmt::format("g ({}) => (float[16,32] y) {{ {} y = Neg({}) }}", inputs, body, last));

    std::vector<float> gains(64, 1);
    gains[5] = 40;
    std::vector<float> inverse(64, 1);
    inverse[5] = 1 / gains[5];
    return withScaledChannels(withWeight(graph, "V2", gains), "Down2", 0, inverse);
}

} // namespace quantscope::test
