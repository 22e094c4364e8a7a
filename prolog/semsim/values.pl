:- module(semsim_values, []).
:- reexport(core/values).

/** <module> Compare quantities and dates: the public library(semsim/values)
*/
