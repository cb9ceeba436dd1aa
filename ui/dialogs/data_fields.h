#pragma once

// The kinds of field that the parts of the data dialog share.

#include "core/base/files.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace quantscope {

/// What is pasted from a file manager may be a URL, or end in a space.
Path pathIn(const QLineEdit& field);

/// 0 stands for `zeroText`.
QSpinBox* makeCountBox(const QString& objectName, const QString& title, const QString& zeroText,
                       int highest = 1'000'000'000);

QWidget* inRow(std::initializer_list<QWidget*> widgets);

/// Lays out one part of the dialog: its title if it has one, the widgets `above`, and the form that it returns.
QFormLayout* makeDataForm(QWidget* part, const QString& title, std::initializer_list<QWidget*> above = {});
/// The labels of all parts are equally wide, so that their fields line up.
void addDataRow(QFormLayout& form, const QString& label, QWidget* field);

enum class PathKind { File, FileOrFolder };

/// The field with buttons that browse, from `start` while it is empty. They are named with "Folder" and "File" behind
/// the field's name.
QWidget* makePathRow(QLineEdit* field, PathKind kind, const QString& filter, const Path& start);

/// Calls `onChange` whenever any field inside `page` changes.
void watchFieldsOf(QWidget& page, const std::function<void()>& onChange);

} // namespace quantscope
