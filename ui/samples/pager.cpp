#include "ui/samples/pager.h"

#include "ui/base/panel.h"

#include <QBoxLayout>

namespace quantscope {

Pager::Pager(const QString& objectName)
    : m_previous(makeIconButton(objectName + "Previous", tr("Previous samples"), "chevron-left")),
      m_place(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_next(makeIconButton(objectName + "Next", tr("Next samples"), "chevron-right"))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_place->setObjectName(objectName + "Place");
    m_place->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(m_previous);
    row->addWidget(m_place);
    row->addWidget(m_next);
    connect(m_previous, &QToolButton::clicked, this, [this] { emit turned(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { emit turned(1); });
}

void Pager::setRange(std::size_t first, std::size_t shown, std::size_t total)
{
    const auto textOf = [&](std::size_t from, std::size_t to) {
        return from >= to ? tr("%1 of %2").arg(to).arg(total) : tr("%1–%2 of %3").arg(from).arg(to).arg(total);
    };
    m_place->setText(textOf(first + 1, first + shown));
    // The buttons must not move under the pointer from page to page.
    m_place->setMinimumWidth(m_place->fontMetrics().horizontalAdvance(textOf(shown > 1 ? total - 1 : total, total)) +
                             scaled(8));
    m_previous->setEnabled(first > 0);
    m_next->setEnabled(first + shown < total);
}

} // namespace quantscope
