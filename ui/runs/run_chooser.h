#pragma once

#include <QComboBox>

namespace quantscope {

class Runs;

/// A drop-down list of the runs. Closed it says only "Run 4", and open it also has their names.
class RunChooser : public QComboBox {
    Q_OBJECT

public:
    /// With a `noneText`, that is a choice too, whose number is 0.
    RunChooser(const Runs& runs, const QString& objectName, const QString& accessibleName, QString noneText = {});

    /// Lists the runs anew. It emits nothing.
    void showRun(int number);
    int run() const { return currentData().toInt(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

signals:
    /// By the user.
    void chosen(int number);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString shortText() const;

    const Runs& m_runs;
    QString m_noneText;
};

} // namespace quantscope
