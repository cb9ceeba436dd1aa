#pragma once

#include "core/samples/data_needs.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

class QLineEdit;
class QSpinBox;

namespace quantscope {

class NoticeBox;
class Segments;

/// The part of the data dialog that says how images become the model's input.
class ImagePage : public QWidget {
    Q_OBJECT

public:
    ImagePage(const PictureOptions& initial, const DataNeeds& needs);

    /// Changes only what it has fields for. Throws if one cannot be read.
    void applyTo(PictureOptions& options) const;
    /// Shows the values, the colour order and the fit. The size and the layout belong to the model.
    void showPreparation(const PictureOptions& options);
    /// For where the preparation has come from.
    NoticeBox& notice() { return *m_notice; }

signals:
    void guessWanted();

private:
    void layOut(const PictureOptions& initial, const DataNeeds& needs);
    void showValues(const PictureOptions& options);
    bool showsValuesOf(const PictureOptions& options) const;
    /// In the colour order that is chosen.
    PictureOptions usualValuesAt(int index) const;
    void followFields();

    NoticeBox* m_notice;
    QComboBox* m_preset;
    QComboBox* m_values;
    QLineEdit* m_mean;
    QLineEdit* m_deviation;
    Segments* m_order;
    QComboBox* m_fit;
    QDoubleSpinBox* m_crop;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_interpolation;
    QComboBox* m_layout;
};

} // namespace quantscope
