#include "ui/base/style.h"

#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>

namespace quantscope {
namespace {

bool has(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option)
{
    return has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool showsFocus(const QStyleOption& option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isFilled(const QStyleOption& option, const QWidget* widget)
{
    const auto* button = qobject_cast<const QPushButton*>(widget);
    return has(option, QStyle::State_Enabled) && widget &&
           (widget->property(filledProperty).toBool() || (button && button->isDefault() && !button->isFlat()));
}

bool isLink(const QWidget* widget)
{
    return widget && widget->property(linkProperty).toBool();
}

void drawButtonFace(const QStyleOption& option, QPainter& painter, const QWidget* widget, const Theme& theme)
{
    const bool isDown = has(option, QStyle::State_Sunken);
    if (isLink(widget))
        return;
    if (isFilled(option, widget))
        paintBox(painter, option.rect, isDown || isHovered(option) ? theme.accent.darker(112) : theme.accent);
    else if (has(option, QStyle::State_On))
        paintBox(painter, option.rect, theme.accentTint, theme.accent);
    else if (has(option, QStyle::State_AutoRaise))
        paintBox(painter, option.rect, isDown ? theme.buttonBorder : theme.divider);
    else
        paintBox(painter, option.rect, isDown || isHovered(option) ? theme.window : theme.paper,
                 isHovered(option) ? theme.outline : theme.buttonBorder);
}

void drawTick(const QStyleOption& option, QPainter& painter, const Theme& theme)
{
    const int side = std::min({option.rect.width(), option.rect.height(), scaled(14)});
    const QRect box = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, option.rect);
    const bool isEnabled = has(option, QStyle::State_Enabled);
    if (!has(option, QStyle::State_On) && !has(option, QStyle::State_NoChange)) {
        paintBox(painter, box, theme.paper, isEnabled ? theme.outline : theme.buttonBorder, 3);
        return;
    }
    paintBox(painter, box, isEnabled ? theme.accent : theme.outline, {}, 3);
    const auto at = [&](double x, double y) { return QPointF(box.x() + x * side, box.y() + y * side); };
    painter.setPen(QPen(theme.onAccent, side / 8.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(has(option, QStyle::State_On) ? QPolygonF({at(0.26, 0.52), at(0.43, 0.69), at(0.75, 0.33)})
                                                       : QPolygonF({at(0.28, 0.5), at(0.72, 0.5)}));
}

void drawRadio(const QStyleOption& option, QPainter& painter, const Theme& theme)
{
    const bool isOn = has(option, QStyle::State_On);
    const QPointF centre = QRectF(option.rect).center();
    const double radius = std::min(option.rect.width(), option.rect.height()) / 2.0 - 0.5;
    painter.setPen(isOn ? theme.accent : theme.outline);
    painter.setBrush(theme.paper);
    painter.drawEllipse(centre, radius, radius);
    if (isOn) {
        painter.setBrush(theme.accent);
        painter.drawEllipse(centre, radius / 2, radius / 2);
    }
}

void drawChevron(QPainter& painter, const QRect& room, const QString& direction, const QColor& colour)
{
    const int side = std::min({room.width(), room.height(), scaled(10)});
    paintIcon(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, room),
              "chevron-" + direction, colour);
}

void drawField(const QStyleOption& option, QPainter& painter, const Theme& theme)
{
    paintBox(painter, option.rect, has(option, QStyle::State_Enabled) ? theme.paper : theme.window,
             has(option, QStyle::State_HasFocus) ? theme.accent : theme.buttonBorder);
}

void drawLineBelow(QPainter& painter, const QRect& rect, const QColor& colour, int thickness = 1)
{
    painter.fillRect(rect.x(), rect.bottom() + 1 - thickness, rect.width(), thickness, colour);
}

void drawTabLabel(const QStyleOptionTab& tab, QPainter& painter, const Theme& theme)
{
    const bool isCurrent = has(tab, QStyle::State_Selected);
    QRect room = tab.rect.adjusted(scaled(10), 0, -tab.rightButtonSize.width(), 0);
    if (!tab.icon.isNull()) {
        tab.icon.paint(&painter, {room.x(), room.y(), tab.iconSize.width(), room.height()});
        room.setLeft(room.x() + tab.iconSize.width() + scaled(6));
    }
    painter.setFont(fontFor(isCurrent ? TextRole::Strong : TextRole::Body));
    painter.setPen(isCurrent || isHovered(tab) ? theme.ink : theme.faintInk);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextHideMnemonic, tab.text);
    if (showsFocus(tab))
        paintFocusRing(painter, tab.rect.adjusted(2, 2, -2, -3), theme);
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter& painter, const Theme& theme)
{
    // Work of unknown length fills the whole track, faintly.
    const bool isCounted = bar.maximum > bar.minimum;
    QRectF done = bar.rect;
    if (isCounted)
        done.setWidth(done.width() * std::max(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    const double radius = bar.rect.height() / 2.0;
    paintBox(painter, bar.rect, theme.divider, {}, radius);
    paintBox(painter, done, isCounted ? QBrush(theme.accent) : QBrush(theme.accent, Qt::BDiagPattern), {}, radius);
}

/// Puts a painter back as it was.
class Antialiased {
public:
    explicit Antialiased(QPainter& painter) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~Antialiased() { m_painter.restore(); }
    Antialiased(const Antialiased&) = delete;
    Antialiased& operator=(const Antialiased&) = delete;

private:
    QPainter& m_painter;
};

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const Theme theme(QApplication::palette());
    const Antialiased guard(*painter);
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        drawButtonFace(*option, *painter, widget, theme);
        break;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange))
            paintFocusRing(*painter, rect, theme, isFilled(*option, widget));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        drawTick(*option, *painter, theme);
        break;
    case PE_IndicatorRadioButton:
        drawRadio(*option, *painter, theme);
        break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            drawField(*option, *painter, theme);
        else
            painter->fillRect(rect, option->palette.base());
        break;
    case PE_Frame:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        paintBox(*painter, rect, Qt::NoBrush, theme.divider, 0);
        break;
    case PE_FrameTabBarBase:
        drawLineBelow(*painter, rect, theme.divider);
        break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        paintBox(*painter, rect, theme.paper, theme.outline, 0);
        break;
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(rect, theme.divider);
        break;
    case PE_IndicatorArrowDown:
        drawChevron(*painter, rect, "down", theme.faintInk);
        break;
    case PE_IndicatorBranch:
        if (has(*option, State_Children))
            drawChevron(*painter, rect, has(*option, State_Open) ? "down" : "right", theme.faintInk);
        break;
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const Theme theme(QApplication::palette());
    const Antialiased guard(*painter);
    const QRect& rect = option->rect;
    switch (element) {
    case CE_PushButtonLabel:
        drawButtonLabel(*option, *painter, widget);
        break;
    case CE_TabBarTabShape:
        if (has(*option, State_Selected))
            drawLineBelow(*painter, rect.adjusted(scaled(10), 0, -scaled(10), 0), theme.accent, 2);
        break;
    case CE_TabBarTabLabel:
        drawTabLabel(*qstyleoption_cast<const QStyleOptionTab*>(option), *painter, theme);
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, theme.paper);
        drawLineBelow(*painter, rect, theme.divider);
        break;
    case CE_HeaderLabel: {
        QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        header.palette.setColor(QPalette::ButtonText, theme.faintInk);
        header.state &= ~State_On;
        painter->setFont(fontFor(TextRole::Caption));
        QCommonStyle::drawControl(element, &header, painter, widget); // NOLINT(bugprone-parent-virtual-call)
        break;
    }
    case CE_MenuBarItem:
        if (has(*option, State_Selected))
            paintBox(*painter, rect, theme.divider);
        painter->setPen(theme.ink);
        painter->drawText(rect, Qt::AlignCenter | Qt::TextHideMnemonic,
                          qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text);
        break;
    case CE_MenuItem:
        drawMenuItem(*option, *painter, widget);
        break;
    case CE_MenuBarEmptyArea:
    case CE_ToolBar:
        break;
    case CE_Splitter:
        painter->fillRect(rect, theme.divider);
        break;
    case CE_ProgressBar:
        drawProgress(*qstyleoption_cast<const QStyleOptionProgressBar*>(option), *painter, theme);
        break;
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawButtonLabel(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    const Theme theme(QApplication::palette());
    QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(&option);
    if (!button.icon.isNull() && !button.text.isEmpty())
        button.text.prepend(' ');
    if (isFilled(option, widget) || (isLink(widget) && has(option, State_Enabled))) {
        const QColor colour = isLink(widget) ? theme.accent : theme.onAccent;
        button.palette.setColor(QPalette::ButtonText, colour);
        if (!button.icon.isNull()) {
            QPixmap icon = button.icon.pixmap(button.iconSize, painter.device()->devicePixelRatio());
            QPainter tint(&icon);
            tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
            tint.fillRect(icon.rect(), colour);
            tint.end();
            button.icon = icon;
        }
    }
    QProxyStyle::drawControl(CE_PushButtonLabel, &button, &painter, widget);
}

/// Fusion's own boxes and dots are too faint on a dark menu.
void FlatStyle::drawMenuItem(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    const Theme theme(QApplication::palette());
    QStyleOptionMenuItem item = *qstyleoption_cast<const QStyleOptionMenuItem*>(&option);
    QStyleOption mark = option;
    mark.rect = {item.rect.x() + 8, item.rect.center().y() - 6, 14, 14};
    mark.state.setFlag(State_On, item.checked);
    const auto kind = std::exchange(item.checkType, QStyleOptionMenuItem::NotCheckable);
    item.checked = false;
    painter.setRenderHint(QPainter::Antialiasing, false);
    QProxyStyle::drawControl(CE_MenuItem, &item, &painter, widget);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind == QStyleOptionMenuItem::Exclusive && !(widget && widget->inherits("QComboBox")))
        drawRadio(mark, painter, theme);
    else if (kind == QStyleOptionMenuItem::NonExclusive)
        drawTick(mark, painter, theme);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const Theme theme(QApplication::palette());
    const Antialiased guard(*painter);
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ComboBox: {
        QStyleOptionComplex field = *option;
        field.state.setFlag(State_HasFocus, showsFocus(*option));
        drawField(field, *painter, theme);
        drawChevron(*painter, rectOf(SC_ComboBoxArrow), "down", theme.faintInk);
        break;
    }
    case CC_SpinBox:
        drawField(*option, *painter, theme);
        drawChevron(*painter, rectOf(SC_SpinBoxUp), "up", theme.faintInk);
        drawChevron(*painter, rectOf(SC_SpinBoxDown), "down", theme.faintInk);
        break;
    case CC_ScrollBar:
        painter->fillRect(option->rect, theme.paper);
        paintBox(*painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                 isHovered(*option) ? theme.outline : theme.buttonBorder, {}, 3);
        break;
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return isLink(widget) ? size + QSize(scaled(6), 2) : QSize(size.width() + scaled(24), scaled(28));
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return {usual.width() + scaled(6), scaled(26)};
    case CT_TabBarTab:
        // The current tab's title is semibold, and so a little wider.
        return {size.width() + size.width() / 24, scaled(30)};
    case CT_MenuBarItem:
        return {size.width() + scaled(18), scaled(26)};
    case CT_MenuItem:
        return {usual.width() + scaled(12), usual.height() + scaled(3)};
    case CT_ItemViewItem:
        return usual.expandedTo({0, scaled(24)});
    default:
        return usual;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? usual.adjusted(scaled(4), 0, 0, 0) : usual;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? usual.adjusted(scaled(4), 0, -scaled(2), 0)
                                                                           : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return scaled(11);
    case PM_TabBarTabHSpace:
        return scaled(20);
    case PM_TabBarTabOverlap:
    case PM_MenuBarItemSpacing:
        return 0;
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_ToolBarIconSize:
        return scaled(15);
    case PM_MenuButtonIndicator:
        // A push button draws its arrow six pixels smaller than this.
        return widget && widget->inherits("QPushButton") ? scaled(10) + 6
                                                         : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_MessageBoxIconSize:
        return scaled(32);
    case PM_MenuVMargin:
        return 4;
    case PM_MenuHMargin:
        return 1;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_ComboBox_AllowWheelScrolling:
    case SH_TabBar_AllowWheelScrolling:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration:
        return 0;
    case SH_UnderlineShortcut:
        return widget && widget->inherits("QMenu") ? 1 : 0;
    case SH_Table_GridLineColor:
        return static_cast<int>(Theme(QApplication::palette()).divider.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_MessageBoxInformation:
        return iconNamed("info-circle", &Theme::accent);
    case SP_MessageBoxQuestion:
        return iconNamed("question-circle", &Theme::accent);
    case SP_MessageBoxWarning:
        return iconNamed("exclamation-triangle-fill", &Theme::below);
    case SP_MessageBoxCritical:
        return iconNamed("x-octagon-fill", &Theme::failed);
    case SP_DialogApplyButton:
        return iconNamed("check-circle", &Theme::good);
    case SP_LineEditClearButton:
        return iconNamed("x", &Theme::faintInk);
    case SP_DirIcon:
        return iconNamed("folder2", &Theme::accent);
    case SP_FileIcon:
        return iconNamed("file-text", &Theme::faintInk);
    case SP_ArrowBack:
        return iconNamed("arrow-left");
    case SP_ArrowForward:
        return iconNamed("arrow-right");
    case SP_FileDialogToParent:
        return iconNamed("arrow-up");
    case SP_FileDialogNewFolder:
        return iconNamed("folder-plus");
    case SP_FileDialogListView:
        return iconNamed("grid");
    case SP_FileDialogDetailedView:
        return iconNamed("list-ul");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QAbstractSpinBox*>(widget))
        widget->installEventFilter(this);
    // Otherwise the filled button would move with the focus.
    if (auto* button = qobject_cast<QPushButton*>(widget); button && button->isFlat())
        button->setAutoDefault(false);
}

bool FlatStyle::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel)
        return QProxyStyle::eventFilter(watched, event);
    // An ignored event goes on to whatever scrolls around the spin box.
    event->ignore();
    return true;
}

} // namespace quantscope
