#pragma once

#include <QComboBox>
#include <QLabel>

namespace quantscope {

/// A label that never reads its text as HTML, wraps, and lets the user copy it.
QLabel* makePlainLabel(const QString& objectName, QWidget* parent = nullptr);

/// Tests find a widget by its object name, and screen readers by its accessible name.
template <class Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Lists each name of a table of Named values, in order.
template <class Table>
void addNames(QComboBox* box, const Table& table)
{
    for (const auto& entry : table)
        box->addItem(QString::fromStdString(std::string(entry.name)));
}

struct Picture;

QImage imageOf(const Picture& image);

/// Shows a message without blocking. `details` can be selected and copied.
void showError(QWidget* parent, const QString& title, const QString& details);
void showInformation(QWidget* parent, const QString& title, const QString& details);

/// Asks where to save. A name without a suffix gets that of `suggestion`. Empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace quantscope
