#include "core/base/error.h"
#include "core/samples/readers.h"

namespace quantscope {

namespace {

class ZippedSamples : public SampleReader {
public:
    ZippedSamples(Path root, std::vector<std::unique_ptr<SampleReader>> readers)
        : m_root(std::move(root)), m_readers(std::move(readers))
    {
        for (const auto& reader : m_readers) {
            if (reader->size() != m_readers[0]->size())
                throw Error("{} has {} samples, but {} has {}", m_readers[0]->origin(), m_readers[0]->size(),
                            reader->origin(), reader->size());
        }
    }

    std::size_t size() const override { return m_readers[0]->size(); }
    Message origin() const override { return Message("{} (a folder for each input)", toUtf8(m_root)); }
    bool holdsPictures() const override { return std::ranges::any_of(m_readers, &SampleReader::holdsPictures); }
    bool putsBlueFirst() const override { return std::ranges::any_of(m_readers, &SampleReader::putsBlueFirst); }
    bool startsStream(std::size_t index) const override { return m_readers[0]->startsStream(index); }
    std::string nameOf(std::size_t index) const override { return m_readers[0]->nameOf(index); }

    std::vector<Diagnostic> notes() const override
    {
        std::vector<Diagnostic> all;
        for (const auto& reader : m_readers)
            std::ranges::move(reader->notes(), std::back_inserter(all));
        return all;
    }

    Sample read(std::size_t index) override
    {
        Sample sample = m_readers[0]->read(index);
        for (std::size_t other = 1; other < m_readers.size(); ++other)
            sample.merge(concerning(m_readers[other]->nameOf(index), [&] { return m_readers[other]->read(index); }));
        return sample;
    }

private:
    Path m_root;
    std::vector<std::unique_ptr<SampleReader>> m_readers;
};

} // namespace

std::unique_ptr<SampleReader> zipReaders(const Path& root, std::vector<std::unique_ptr<SampleReader>> readers)
{
    return std::make_unique<ZippedSamples>(root, std::move(readers));
}

} // namespace quantscope
