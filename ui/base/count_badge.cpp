#include "ui/base/count_badge.h"

#include "ui/base/painting.h"

#include <QLabel>
#include <QPainter>

namespace quantscope {
namespace {

class CountBadge : public QLabel {
public:
    explicit CountBadge(int count) : QLabel(QString::number(count))
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFixedSize(pillSize(text()).toSize() - QSize(3, 0));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        paintPill(painter, rect(), text(), theme.divider, theme);
    }
};

} // namespace

void setTabCount(QTabBar& tabs, int index, int count)
{
    if (count == tabCount(tabs, index))
        return;
    const QWidget* old = tabs.tabButton(index, QTabBar::RightSide);
    tabs.setTabButton(index, QTabBar::RightSide, count > 0 ? new CountBadge(count) : nullptr);
    delete old;
}

int tabCount(const QTabBar& tabs, int index)
{
    const auto* badge = qobject_cast<QLabel*>(tabs.tabButton(index, QTabBar::RightSide));
    return badge ? badge->text().toInt() : 0;
}

} // namespace quantscope
