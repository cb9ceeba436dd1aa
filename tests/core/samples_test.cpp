#include "core/base/contains.h"
#include "core/samples/file_kinds.h"
#include "core/samples/preview.h"
#include "images/decoder.h"
#include "tests/support/fixtures.h"

#include <QImage>

#include <cmath>
#include <numeric>

using namespace quantscope;
using namespace quantscope::test;

namespace {

Graph taking(const std::string& input)
{
    return graphFrom(fmt::format("g ({} x) => ({} y) {{ y = Identity(x) }}", input, input));
}

std::string npy(const std::string& type, const std::string& shape, std::string_view data,
                const std::string& isFortran = "False")
{
    const std::string header =
        fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': ({}), }}\n", type, isFortran, shape);
    return std::string("\x93NUMPY\x01") + '\0' + static_cast<char>(header.size()) + '\0' + header + std::string(data);
}

/// 0, 1, 2…
std::string counting(std::size_t count, ElementType type = ElementType::Float32)
{
    std::vector<double> values(count);
    std::iota(values.begin(), values.end(), 0);
    return std::string(Tensor::fromDoubles(type, {std::ssize(values)}, values).bytes());
}

/// Every sample, as "shape: values".
std::string contentsOf(const std::string& input, const Path& path, const PictureOptions& options = {},
                       std::size_t limit = 0)
{
    SampleSet samples(taking(input), {path, false, limit, options}, decodeImage);
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Tensor tensor = samples.load(index).at("x");
        lines.push_back(formatDims(tensor.dims()) + ": " + formatNumbers(tensor.toDoubles()));
    }
    return joined(lines, " | ");
}

std::string fromNpy(const std::string& input, const std::string& bytes)
{
    const Scratch scratch;
    return contentsOf(input, scratch.write("data.npy", bytes));
}

/// Six by two pixels: 10,20,30 in the middle third and white on both sides.
Path stripe(const Scratch& scratch, const std::string& name)
{
    QImage image(6, 2, QImage::Format_RGB888);
    image.fill(Qt::white);
    for (const int x : {2, 3}) {
        for (const int y : {0, 1})
            image.setPixelColor(x, y, QColor(10, 20, 30));
    }
    const Path path = scratch.write(name, "");
    image.save(QString::fromStdString(toUtf8(path)), "PNG");
    return path;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    static void listsTheExtensionsThatItReads()
    {
        const std::vector<std::string> extensions = sampleExtensions();
        for (const char* wanted : {".npz", ".png", ".mp3", ".raw", ".ndjson"})
            QVERIFY2(contains(extensions, std::string(wanted)), wanted);
        for (const std::string& extension : extensions)
            QVERIFY(isSampleFile("a" + extension) != isTextFile("a" + extension));
    }

    static void readsSingleAndStackedArrays()
    {
        QCOMPARE(fromNpy("float[1,2]", npy("<f4", "1, 2", counting(2))), "1×2: 0,1");
        QCOMPARE(fromNpy("float[1,2]", npy("<f4", "2,", counting(2))), "1×2: 0,1");
        QCOMPARE(fromNpy("float[1,2]", npy("<f4", "2, 2", counting(4))), "1×2: 0,1 | 1×2: 2,3");
        QCOMPARE(fromNpy("float[1,2]", npy("<f4", "2, 1, 2", counting(4))), "1×2: 0,1 | 1×2: 2,3");
        QCOMPARE(fromNpy("float[2,1]", npy("<f4", "4, 1", counting(4))), "2×1: 0,1 | 2×1: 2,3");
        QCOMPARE(fromNpy("float[batch,2]", npy("<f4", "2, 2", counting(4))), "1×2: 0,1 | 1×2: 2,3");
        QCOMPARE(fromNpy("float[tokens,2]", npy("<f4", "2, 2", counting(4))), "2×2: 0,1,2,3");
    }

    static void convertsWhatIsUnambiguous()
    {
        QCOMPARE(fromNpy("float[1,2]", npy("<f8", "1, 2", counting(2, ElementType::Float64))), "1×2: 0,1");
        QCOMPARE(fromNpy("int64[1,2]", npy(">i2", "1, 2", std::string("\x01\x00\x00\x02", 4))), "1×2: 256,2");
        QCOMPARE(fromNpy("float[1,3]", npy("<f4", "2, 3", counting(6), "True")), "1×3: 0,2,4 | 1×3: 1,3,5");
    }

    static void refusesBadArraysByName()
    {
        VERIFY_FAILS(fromNpy("float[1,2]", npy("<f4", "1, 3", counting(3))),
                     "data.npy: the input 'x' has the shape 1×2, but the sample has 1×3");
        VERIFY_FAILS(fromNpy("float[1,2]", npy("|u1", "1, 2", "ab")), "is float32, but the sample holds uint8");
        VERIFY_FAILS(fromNpy("int8[1]", npy("|u1", "1,", "\xFF")), "cannot hold 255");
        VERIFY_FAILS(fromNpy("float[1,2]", npy("<f4", "1, 2", counting(1))), "cut short");
        VERIFY_FAILS(fromNpy("float[1,2]", npy("|O", "1, 2", counting(4))), "pickled");
        VERIFY_FAILS(fromNpy("float[1,2]", npy("<f4", "0, 2", "")), "holds no samples");
        VERIFY_FAILS(fromNpy("float[1,2]", "not an array at all"), "not a NumPy array");
        VERIFY_FAILS(fromNpy("float[1]", npy("<f4", "2, 1", Tensor::fromFloats({2}, {0, std::nanf("")}).bytes())),
                     "data.npy[1]: the input 'x' holds NaN");
    }

    static void readsUntidyFoldersOfVaryingShapes()
    {
        const Scratch scratch;
        VERIFY_FAILS(contentsOf("float[1,n]", scratch.path()), "found no samples");
        scratch.write("b.NPY", npy("<f4", "1, 3", counting(3)));
        scratch.write("a.npy", npy("<f4", "1, 1", counting(1)));
        for (const char* litter : {"._a.npy", ".DS_Store", "Thumbs.db", "README.md"})
            scratch.write(litter, "litter");
        QCOMPARE(contentsOf("float[1,n]", scratch.path()), "1×1: 0 | 1×3: 0,1,2");
    }

    static void spreadsALimitOverTheWholeSet()
    {
        const Scratch scratch;
        QCOMPARE(contentsOf("float[1]", scratch.write("a.npy", npy("<f4", "9, 1", counting(9))), {}, 3),
                 "1: 0 | 1: 3 | 1: 6");
    }

    static void readsArchivesByInputName()
    {
        const Model model = Model::load(exampleFolder() / "model.onnx");
        SampleSet samples(model.source(), {exampleFolder() / "calib"});
        QCOMPARE(samples.size(), 8U);
        const std::vector<InputPreview> inputs = previewInputs(samples, false);
        QCOMPARE(inputs.at(1).name, "frame1");
        QVERIFY(inputs[1].range.low < -0.8);
        QVERIFY(inputs[1].range.low > -1);
        QVERIFY(inputs[1].picture.width == 320);

        VERIFY_FAILS(contentsOf("float[1]", exampleFolder() / "calib"),
                     "no array for the input 'x'. The file has: frame0, frame1");
        VERIFY_FAILS(SampleSet(model.source(), {exampleFolder()}), "in subfolders");
        const Scratch scratch;
        std::string archive = readFile(exampleFolder() / "calib/000.npz");
        VERIFY_FAILS(SampleSet(model.source(), {scratch.write("cut.npz", archive.substr(0, 9000))}),
                     "cut.npz: this is not an .npz archive");
        archive[20000] ^= 1;
        VERIFY_FAILS(SampleSet(model.source(), {scratch.write("flipped.npz", archive)}).load(0),
                     "flipped.npz: the archive is damaged");
    }

    static void readsOnnxTestData()
    {
        const Scratch scratch;
        for (const char* folder : {"test_data_set_0", "test_data_set_1"})
            scratch.write(folder + std::string("/input_0.pb"), "\x08\x02\x10\x01\x4a\x08" + counting(2));
        QCOMPARE(contentsOf("float[2]", scratch.path()), "2: 0,1 | 2: 0,1");
        QCOMPARE(contentsOf("float[2]", scratch.path("test_data_set_1")), "2: 0,1");
    }

    static void cropsNormalisesAndLaysOutPictures()
    {
        const Scratch scratch;
        stripe(scratch, "class 1/照片.PNG");
        const PictureOptions options{.mean = {30, 10, 0}, .deviation = {1, 2, 5}, .isBgr = true};
        QCOMPARE(contentsOf("float[1,3,2,2]", scratch.path()), "1×3×2×2: 10,10,10,10,20,20,20,20,30,30,30,30");
        QCOMPARE(contentsOf("float[1,2,2,3]", scratch.path(), options), "1×2×2×3: 0,5,2,0,5,2,0,5,2,0,5,2");
        QCOMPARE(contentsOf("uint8[2,1,2,2]", scratch.path()), "2×1×2×2: 18,18,18,18,18,18,18,18");
        QVERIFY(contentsOf("float[n,3,h,w]", scratch.path()).starts_with("1×3×2×6: 255,255,10,10,255,255"));
        QVERIFY(contentsOf("float[n,3,h,w]", scratch.path(), {.stretch = true, .width = 3, .height = 1})
                    .starts_with("1×3×1×3: 220,71,220,"));
    }

    static void refusesPicturesThatDoNotFit()
    {
        const Scratch scratch;
        stripe(scratch, "a.png");
        VERIFY_FAILS(contentsOf("float[1,10]", scratch.path()), "not the shape of a picture");
        VERIFY_FAILS(contentsOf("float[1,3,3,3]", scratch.path()), "Choose a layout");
        VERIFY_FAILS(contentsOf("float[1,3,2,2]", scratch.path(), {.width = 9, .height = 9}), "fixed size");
        VERIFY_FAILS(contentsOf("uint8[1,3,2,2]", scratch.path(), PictureOptions::imageNet()),
                     "cannot hold normalised pixels");
        scratch.write("b.jpg", "not a picture");
        VERIFY_FAILS(contentsOf("float[1,3,2,2]", scratch.path()), "b.jpg: the picture cannot be decoded");
    }
};

QTEST_GUILESS_MAIN(SamplesTest)
#include "samples_test.moc"
