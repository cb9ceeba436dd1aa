#include "tests/support/sample_models.h"

namespace quantscope::test {

Graph gridDetector(float gain)
{
    const Graph graph = graphFrom(R"(g (float[1,3,64,64] images, float[3,7] W, float[7] B) => (float[1,84,7] output)
        <int64[3] flat = {1, 3, -1}, int64[2] parts = {4, 3}> {
        fine = AveragePool<kernel_shape = [8, 8], strides = [8, 8]>(images)
        middle = AveragePool<kernel_shape = [16, 16], strides = [16, 16]>(images)
        coarse = AveragePool<kernel_shape = [32, 32], strides = [32, 32]>(images)
        a = Reshape(fine, flat) b = Reshape(middle, flat) c = Reshape(coarse, flat)
        cells = Concat<axis = 2>(a, b, c)
        rows = Transpose<perm = [0, 2, 1]>(cells)
        product = MatMul(rows, W)
        sum = Add(product, B)
        boxes, logits = Split<axis = 2>(sum, parts)
        scores = Sigmoid(logits)
        output = Concat<axis = 2>(boxes, scores) })");
    constexpr std::size_t objectness = 4;
    std::vector<float> weights(21);
    weights[objectness] = 0.05F * gain;
    return withWeight(withWeight(graph, "W", weights), "B", {0.5F, 0.5F, 0.1F, 0.1F, -10, 4, -4});
}

Path writePhotosOfSquares(const Scratch& scratch, std::size_t count)
{
    constexpr std::size_t width = 64;
    constexpr std::size_t height = 48;
    constexpr std::size_t cell = 8;
    for (std::size_t photo = 0; photo < count; ++photo) {
        std::string pixels;
        for (std::size_t pixel = 0; pixel < width * height; ++pixel) {
            const bool isWhite = pixel % width / cell == photo % 8 && pixel / width / cell == photo / 8 % 6;
            pixels.append(3, isWhite ? '\xff' : '\0');
        }
        scratch.write(fmt::format("photos/{}.ppm", photo), fmt::format("P6 {} {} 255\n{}", width, height, pixels));
    }
    return scratch.path("photos");
}

Path writeTextEncoder(const Scratch& scratch)
{
    scratch.write("tokenizer.json", R"({"pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
                  "max_input_chars_per_word": 20, "vocab": {"[UNK]": 0, "play": 1, "##ing": 2, "cafe": 3}}})");
    return scratch.write("m.onnx",
                         graphFrom("g (int64[1,N] input_ids, float[4,16] E, float[16,16] W) => (float[1,N,16] "
                                   "last_hidden_state) { e = Gather(E, input_ids) last_hidden_state = MatMul(e, W) }"));
}

} // namespace quantscope::test
