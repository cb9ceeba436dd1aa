#include "pictures/decoder.h"

#include <QImage>
#include <QImageReader>

namespace quantscope {

Picture decodePicture(const Path& path)
{
    QImageReader reader(QString::fromStdString(toUtf8(path)));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QImage image = reader.read().convertToFormat(QImage::Format_RGB888);
    if (image.isNull())
        throw Error("the picture cannot be decoded: {}", reader.errorString().toStdString());

    Picture picture{static_cast<std::size_t>(image.width()), static_cast<std::size_t>(image.height())};
    for (int row = 0; row < image.height(); ++row)
        picture.rgb.insert(picture.rgb.end(), image.constScanLine(row), image.constScanLine(row) + picture.width * 3);
    return picture;
}

} // namespace quantscope
