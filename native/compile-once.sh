# Usage: sh compile-once.sh COMPILER ARGUMENT...
# Runs the compiler, unless the folder $OBJECTS holds the object that these arguments made from the same C file.
# That folder is named after all else that an object depends on: the compiler, and every file that can be included.
source= object= compiles= previous=
for argument; do
  case $argument in
    -c) compiles=yes ;;
    *.c) source=$argument ;;
  esac
  [ "$previous" = -o ] && object=$argument
  previous=$argument
done
[ -n "$compiles" ] && [ -n "$object" ] && [ -f "$source" ] || exec "$@"

key=$({ printf '%s\n' "$@"; cat "$source"; } | sha256sum) || exec "$@"
kept=$OBJECTS/${key%% *}.o
[ -s "$kept" ] && cp "$kept" "$object" && exit
# Stacks then name files as a checkout does, and not by a folder that is gone.
"$@" "-fdebug-prefix-map=$PWD=src/libscotch" || exit
{ part=$(mktemp "$kept.XXXXXX") && cp "$object" "$part" && chmod a+r "$part" && mv "$part" "$kept"; } 2>/dev/null
exit 0
