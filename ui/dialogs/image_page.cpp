#include "ui/dialogs/image_page.h"

#include "core/base/text.h"
#include "core/samples/channel_order.h"
#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/data_fields.h"
#include "ui/dialogs/notice_box.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>

namespace quantscope {
namespace {

constexpr int longestImageSide = 16384;

/// The entries of the list of fits, in order.
enum class ImageFit { Crop, Stretch, Letterbox, LetterboxFromCorner };

ImageFit fitOf(const PictureOptions& options)
{
    if (options.letterboxFromCorner)
        return ImageFit::LetterboxFromCorner;
    if (options.letterbox)
        return ImageFit::Letterbox;
    return options.stretch ? ImageFit::Stretch : ImageFit::Crop;
}

using TitledOptions = std::vector<std::pair<QString, PictureOptions>>;

/// Each sets the values, the colour order and the fit.
TitledOptions presetsOfModels()
{
    return {{ImagePage::tr("ImageNet classifier"), imagePresetNamed("imagenet")},
            {ImagePage::tr("YOLOv5 and later"), imagePresetNamed("yolo")},
            {"YOLOX", imagePresetNamed("yolox")}};
}

/// Each sets only the mean and the divisor.
TitledOptions usualValues()
{
    return {{ImagePage::tr("0 to 255"), {}},
            {ImagePage::tr("0 to 1"), imagePresetNamed("0-1")},
            {ImagePage::tr("−1 to 1"), imagePresetNamed("+-1")},
            {ImagePage::tr("ImageNet's mean and deviation"), imagePresetNamed("imagenet")}};
}

} // namespace

ImagePage::ImagePage(const PictureOptions& initial, const DataNeeds& needs)
    : m_notice(new NoticeBox("imageNotice")), m_preset(named(new QComboBox, "imagePreset", tr("Preset"))),
      m_values(named(new QComboBox, "imageValues", tr("Values of the pixels"))),
      m_mean(named(new QLineEdit, "mean", tr("Mean"))),
      m_deviation(named(new QLineEdit, "deviation", tr("Standard deviation"))),
      m_order(new Segments("colourOrder", tr("Order of the colours"), {"RGB", "BGR"})),
      m_fit(named(new QComboBox, "imageFit", tr("How the image is fitted into the input"))),
      m_crop(named(new QDoubleSpinBox, "crop", tr("Share of the centre to keep"))),
      m_width(makeCountBox("width", tr("Width"), tr("automatic"), longestImageSide)),
      m_height(makeCountBox("height", tr("Height"), tr("automatic"), longestImageSide)),
      m_interpolation(named(new QComboBox, "interpolation", tr("Interpolation"))),
      m_layout(named(new QComboBox, "layout", tr("Layout")))
{
    setObjectName("imagePage");
    for (const auto& [box, entries] : {std::pair(m_preset, presetsOfModels()), std::pair(m_values, usualValues())}) {
        box->setPlaceholderText(tr("Your own"));
        for (const auto& [title, options] : entries)
            box->addItem(title);
    }
    m_fit->addItems({tr("Crop the centre"), tr("Stretch"), tr("Letterbox, centred"), tr("Letterbox, at the top left")});
    m_crop->setRange(0.05, 1);
    m_crop->setDecimals(3);
    m_crop->setSingleStep(0.025);
    m_interpolation->addItems({tr("bilinear"), tr("bicubic")});
    addNames(m_layout, pictureLayoutNames);
    for (QWidget* field : std::initializer_list<QWidget*>{m_crop, m_interpolation, m_width, m_height})
        field->setToolTip(field->accessibleName());
    for (QLineEdit* field : {m_mean, m_deviation})
        field->setToolTip(tr("One number or three, in 0–255 units and the model's channel order"));
    layOut(initial, needs);

    m_width->setValue(static_cast<int>(initial.width));
    m_height->setValue(static_cast<int>(initial.height));
    m_interpolation->setCurrentIndex(static_cast<int>(initial.interpolation));
    m_layout->setCurrentIndex(static_cast<int>(initial.layout));
    showPreparation(initial);

    // A mean for each channel has to follow the colour order, before anything else hears of the new order.
    connect(m_order, &Segments::chosen, this, [this] {
        if (m_values->currentIndex() >= 0)
            showValues(usualValuesAt(m_values->currentIndex()));
    });
    watchFieldsOf(*this, [this] { followFields(); });
    m_preset->disconnect(this);
    m_values->disconnect(this);
    connect(m_preset, &QComboBox::activated, this,
            [this](int index) { showPreparation(presetsOfModels()[index].second); });
    connect(m_values, &QComboBox::activated, this, [this](int index) { showValues(usualValuesAt(index)); });
}

void ImagePage::layOut(const PictureOptions& initial, const DataNeeds& needs)
{
    QPushButton* guess = makeButton("guessPreparation", tr("Guess"), "magic");
    guess->setToolTip(tr("Tries the usual preparations on the float model"));
    connect(guess, &QPushButton::clicked, this, &ImagePage::guessWanted);
    m_order->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_fit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    QFormLayout* form = makeDataForm(this, tr("How the images are prepared"), {m_notice});
    addDataRow(*form, tr("&Preset"), inRow({m_preset, guess}));
    addDataRow(*form, tr("&Values"), inRow({m_values, m_order}));
    addDataRow(*form, tr("&Subtract"), inRow({m_mean, new QLabel(tr("and divide by")), m_deviation}));
    addDataRow(*form, tr("F&it"), inRow({m_fit, m_crop, m_interpolation}));
    QWidget* size = inRow({m_width, m_height});
    addDataRow(*form, tr("Width, hei&ght"), size);
    addDataRow(*form, tr("&Layout"), m_layout);
    form->setRowVisible(size, needs.hasOpenImageSize || initial.width > 0 || initial.height > 0);
    form->setRowVisible(m_layout, needs.hasOpenLayout || initial.layout != PictureLayout::Detect);
}

void ImagePage::showPreparation(const PictureOptions& options)
{
    m_order->setCurrent(options.isBgr ? 1 : 0);
    showValues(options);
    m_crop->setValue(options.cropFraction);
    m_fit->setCurrentIndex(static_cast<int>(fitOf(options)));
    followFields();
}

void ImagePage::showValues(const PictureOptions& options)
{
    for (const auto& [field, values] : {std::pair(m_mean, options.mean), std::pair(m_deviation, options.deviation)}) {
        field->setText(toQt(formatNumbers(values)));
        field->setCursorPosition(0);
    }
}

bool ImagePage::showsValuesOf(const PictureOptions& options) const
{
    return m_mean->text() == toQt(formatNumbers(options.mean)) &&
           m_deviation->text() == toQt(formatNumbers(options.deviation));
}

PictureOptions ImagePage::usualValuesAt(int index) const
{
    PictureOptions options = usualValues()[index].second;
    if (m_order->current() == 1)
        reverseChannelValues(options);
    return options;
}

void ImagePage::followFields()
{
    const auto fit = static_cast<ImageFit>(m_fit->currentIndex());
    m_crop->setVisible(fit < ImageFit::Letterbox);
    const TitledOptions presets = presetsOfModels();
    const auto shown = std::ranges::find_if(presets, [&](const auto& preset) {
        const PictureOptions& options = preset.second;
        return showsValuesOf(options) && (m_order->current() == 1) == options.isBgr && fit == fitOf(options) &&
               (options.isLetterboxed() || m_crop->value() == options.cropFraction);
    });
    m_preset->setCurrentIndex(shown == presets.end() ? -1 : static_cast<int>(shown - presets.begin()));

    int values = m_values->count() - 1;
    while (values >= 0 && !showsValuesOf(usualValuesAt(values)))
        --values;
    m_values->setCurrentIndex(values);
}

void ImagePage::applyTo(PictureOptions& options) const
{
    if ((m_width->value() == 0) != (m_height->value() == 0))
        throw Error("Give both the width and the height");
    options.mean = parseChannelValues(m_mean->text().toStdString());
    options.deviation = parseChannelValues(m_deviation->text().toStdString());
    options.isBgr = m_order->current() == 1;
    options.width = m_width->value();
    options.height = m_height->value();
    options.interpolation = static_cast<Interpolation>(m_interpolation->currentIndex());
    options.layout = static_cast<PictureLayout>(m_layout->currentIndex());

    const auto fit = static_cast<ImageFit>(m_fit->currentIndex());
    options.stretch = fit == ImageFit::Stretch;
    options.letterbox = fit == ImageFit::Letterbox;
    options.letterboxFromCorner = fit == ImageFit::LetterboxFromCorner;
    // The field shows three decimals, and must not round a share that nobody touched.
    constexpr double halfOfLastDecimal = 0.0005;
    if (options.isLetterboxed())
        options.cropFraction = 1;
    else if (std::abs(options.cropFraction - m_crop->value()) > halfOfLastDecimal)
        options.cropFraction = m_crop->value();
}

} // namespace quantscope
