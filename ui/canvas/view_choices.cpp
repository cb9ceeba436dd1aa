#include "ui/canvas/view_choices.h"

#include <QCoreApplication>

namespace quantscope {

ViewSettings asDrawn(ViewSettings view)
{
    if (view.isPlain) {
        view.colouring = Colouring::Operator;
        view.showsModules = false;
        view.showsBlocks = false;
        view.wraps = false;
    }
    view.showsShapeArithmetic = view.showsShapeArithmetic || !view.showsBlocks;
    return view;
}

ViewSettings toggled(ViewSettings view, bool ViewSettings::* setting)
{
    const bool wanted = !(asDrawn(view).*setting);
    view.*setting = wanted;
    if (asDrawn(view).*setting != wanted)
        view.isPlain = false;
    if (asDrawn(view).*setting != wanted)
        view.showsBlocks = true;
    return view;
}

bool isCost(Colouring colouring)
{
    return colouring == Colouring::Macs || colouring == Colouring::Parameters || colouring == Colouring::Bytes ||
           colouring == Colouring::Time;
}

QString titleOf(Colouring colouring)
{
    switch (colouring) {
    case Colouring::Operator:
        return QCoreApplication::translate("Canvas", "Operator");
    case Colouring::Precision:
        return QCoreApplication::translate("Canvas", "Precision");
    case Colouring::LocalSnr:
        return QCoreApplication::translate("Canvas", "Local SNR");
    case Colouring::CumulativeSnr:
        return QCoreApplication::translate("Canvas", "Cumulative SNR");
    case Colouring::Sensitivity:
        return QCoreApplication::translate("Canvas", "Sensitivity");
    case Colouring::Change:
        return QCoreApplication::translate("Canvas", "Change");
    case Colouring::ErrorShare:
        return QCoreApplication::translate("Canvas", "Share of error");
    case Colouring::Macs:
        return QCoreApplication::translate("Canvas", "MACs");
    case Colouring::Parameters:
        return QCoreApplication::translate("Canvas", "Parameters");
    case Colouring::Bytes:
        return QCoreApplication::translate("Canvas", "Bytes");
    case Colouring::Time:
        break;
    }
    return QCoreApplication::translate("Canvas", "Time");
}

} // namespace quantscope
