#include "ui/runs/run_chooser.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/document/runs.h"
#include "ui/plots/run_marker.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <ranges>

namespace quantscope {

RunChooser::RunChooser(const Runs& runs, const QString& objectName, const QString& accessibleName, QString noneText)
    : m_runs(runs), m_noneText(std::move(noneText))
{
    named(this, objectName, accessibleName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this, [this] { emit chosen(run()); });
}

void RunChooser::showRun(int number)
{
    clear();
    if (!m_noneText.isEmpty())
        addItem(m_noneText, 0);
    for (const Run& listed : std::views::reverse(m_runs.all()))
        addItem(tr("Run %1: %2").arg(listed.number).arg(toQt(listed.name)), listed.number);
    setCurrentIndex(findData(number));
    setToolTip(plainToolTip(currentText()));
    updateGeometry();
}

QString RunChooser::shortText() const
{
    return run() == 0 ? m_noneText : tr("Run %1").arg(run());
}

QSize RunChooser::sizeHint() const
{
    const int marker = m_noneText.isEmpty() && m_runs.isTicked(run()) ? scaled(15) : 0;
    return {fontMetrics().horizontalAdvance(shortText()) + marker + scaled(36), scaled(24)};
}

void RunChooser::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + scaled(32), scaled(420)));
    QComboBox::showPopup();
}

void RunChooser::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    QRectF room = rect().adjusted(scaled(9), 0, 0, 0);
    if (const std::optional<std::size_t> marker = markerOf(m_runs, run()); marker && m_noneText.isEmpty()) {
        paintRunMarker(painter, {room.left() + 4.5, room.center().y()}, *marker, theme);
        room.setLeft(room.left() + scaled(15));
    }
    painter.setPen(isEnabled() ? theme.ink : theme.faintInk);
    painter.drawText(room, Qt::AlignVCenter, shortText());
}

} // namespace quantscope
