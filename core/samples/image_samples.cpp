#include "core/samples/readers.h"

#include "core/base/digest.h"

namespace quantscope {
namespace {

/// DETR's mask says which pixels are not padding: batch × height × width.
Tensor wholeMaskFor(const Value& mask, const Dims& image)
{
    Dims dims{image.front(), image[image.size() - 2], image.back()};
    const Shape shape = mask.shape.value_or(Shape(3));
    for (std::size_t axis = 0; axis < std::min(dims.size(), shape.size()); ++axis)
        dims[axis] = shape[axis].isFixed() ? shape[axis].size : dims[axis];
    requireSampleSize(mask, elementCount(dims));
    return Tensor::fromDoubles(mask.type, dims, std::vector(elementCount(dims), 1.0));
}

class ImageSamples : public SampleReader {
public:
    ImageSamples(const Value& input, std::optional<Value> mask, const DataSpec& spec, std::vector<Path> files,
                 PictureDecoder decoder)
        : m_inputName(input.name), m_mask(std::move(mask)), m_converter(input, spec.pictures), m_options(spec.pictures),
          m_root(spec.path), m_files(std::move(files)), m_decoder(std::move(decoder))
    {
        if (input.shape && input.shape->size() == 4 && input.shape->front().size > 1)
            m_batch = static_cast<std::size_t>(input.shape->front().size);
        Dims known;
        for (const Dimension& dimension : input.shape.value_or(Shape()))
            known.push_back(std::max<std::int64_t>(dimension.size, 1));
        requireSampleSize(input, elementCount(known));
    }

    std::size_t size() const override { return (m_files.size() + m_batch - 1) / m_batch; }
    bool holdsPictures() const override { return true; }
    bool putsBlueFirst() const override { return m_options.isBgr; }
    bool readsConcurrently() const override { return true; }
    Message origin() const override { return Message("{} (images as {})", toUtf8(m_root), m_converter.message()); }

    std::vector<Diagnostic> notes() const override
    {
        std::vector<Diagnostic> all;
        if (m_options.isBgr && m_converter.isGrey())
            all.push_back(
                {codes::idleImageOption, Message("The model takes grey images, so putting blue first has no effect.")});
        const bool resizes = m_converter.hasFixedSize() || m_options.cropFraction < 1;
        if (!resizes && (m_options.stretch || m_options.interpolation != PictureOptions().interpolation))
            all.push_back(
                {codes::idleImageOption,
                 Message("The images keep their own size, so stretching and the interpolation have no effect.")});
        if (!resizes && m_options.isLetterboxed())
            all.push_back(
                {codes::idleImageOption, Message("The images keep their own size, so a letterbox has no effect.")});
        return all;
    }

    std::string nameOf(std::size_t index) const override { return describe(index).text(); }

    Message describe(std::size_t index) const override
    {
        const std::string first = toUtf8(m_files[index * m_batch]);
        return m_batch == 1 ? Message::verbatim(first) : Message("the {} images from {}", m_batch, first);
    }

    std::vector<std::string> itemsOf(std::size_t index) const override
    {
        std::vector<std::string> names;
        for (std::size_t file = index * m_batch; file < (index + 1) * m_batch; ++file)
            names.push_back(toUtf8(m_files[file % m_files.size()]));
        return names;
    }

    /// A model with a fixed batch gets that many images; the last batch is filled up from the start.
    Sample read(std::size_t index) override
    {
        Tensor one;
        std::string bytes;
        for (std::size_t file = index * m_batch; file < (index + 1) * m_batch; ++file) {
            const Path& path = m_files[file % m_files.size()];
            const auto decode = [&] { return m_converter.convert(m_decoder(path)); };
            one = m_batch == 1 ? decode() : concerning(toUtf8(path), decode);
            bytes += one.bytes();
        }
        Dims dims = one.dims();
        dims[0] *= static_cast<std::int64_t>(m_batch);
        Sample sample{{m_inputName, Tensor::fromBytes(one.type(), dims, std::move(bytes))}};
        if (m_mask)
            sample[m_mask->name] = wholeMaskFor(*m_mask, dims);
        return sample;
    }

    std::vector<ImagePlacement> placementsOf(std::size_t index) const override
    {
        std::vector<ImagePlacement> placements;
        for (const std::string& name : itemsOf(index))
            placements.push_back(m_converter.placementOf(m_decoder(pathFromUtf8(name))));
        return placements;
    }

    /// Of the files, since decoding a large photo can take longer than running the model on it.
    std::string digestOf(std::size_t index) override
    {
        const auto& [mean, deviation, isBgr, crop, stretch, interpolation, layout, width, height, letterbox,
                     letterboxFromCorner, shortestSide, longestSide] = m_options;
        Digest digest;
        digest.add(
            digestOfAll(m_inputName, mean, deviation, isBgr, crop, stretch, interpolation, layout, width, height));
        // Statistics files hold this digest, so options that are not set add nothing to it.
        if (m_options.isLetterboxed() || shortestSide > 0)
            digest.add(digestOfAll(letterbox, letterboxFromCorner, shortestSide, longestSide));
        for (const std::string& name : itemsOf(index))
            digest.add(readFile(pathFromUtf8(name)));
        return digest.text();
    }

private:
    std::string m_inputName;
    std::optional<Value> m_mask;
    PictureConverter m_converter;
    PictureOptions m_options;
    Path m_root;
    std::vector<Path> m_files;
    PictureDecoder m_decoder;
    std::size_t m_batch = 1;
};

} // namespace

const Value& imageInputAmong(const Inputs& inputs)
{
    return inputs.front().name == "pixel_mask" ? inputs.back() : inputs.front();
}

std::unique_ptr<SampleReader> readImages(const Inputs& inputs, const DataSpec& spec, std::vector<Path> files,
                                         PictureDecoder decoder)
{
    return concerning(toUtf8(spec.path), [&] {
        if (!decoder)
            throw Error("this program cannot decode images");
        const auto mask = std::ranges::find(inputs, "pixel_mask", &Value::name);
        const bool hasMask = inputs.size() == 2 && mask != inputs.end();
        if (inputs.size() != 1 && !hasMask)
            throw Error("images fill one input, but the model has {}. Use .npz files", inputs.size());
        return std::make_unique<ImageSamples>(imageInputAmong(inputs), hasMask ? std::optional(*mask) : std::nullopt,
                                              spec, std::move(files), std::move(decoder));
    });
}

} // namespace quantscope
