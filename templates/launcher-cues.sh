# Most calls of the hooks for a file or a command have nothing to say. Each start and prompt leaves lists of cues, of
# which a call must have one for any note to bear on it. Whatever is not plain to see here is left to Node.
newline='
'

# Sets $lists to their path without its extension. Its name is the folder that the session was started in.
name_lists() {
  IFS=/
  set -- ${CLAUDE_PROJECT_DIR:-$PWD}
  IFS=%
  lists="$CARRYOVER_HOME/cues/$*"
}

# Prints what one read of fd 3 gives, or nothing after a second: a host may leave it open.
read_once() {
  exec sleep 1 >/dev/null &
  timer=$!
  {
    exec dd bs=65536 count=1 <&3 &
    trap 'kill $!' TERM
    wait $!
    kill -9 $timer
  } &
  wait $timer && kill $!
}

# Sets $cwd, $paths and $command. Split at its quotes, JSON has a name, a colon and a value in a row.
split_payload() {
  cwd= paths= command= name= colon= goes_on=
  IFS='"'
  for field in $payload; do
    case $goes_on$colon$name in
      yes* | :command | ": command")
        command="$command $field"
        case $field in *\\) goes_on=yes ;; *) goes_on= ;; esac
        ;;
      :cwd | ": cwd") cwd=$field ;;
      :file_path | :filePath | :notebook_path | :path | ": file_path" | ": filePath" | ": notebook_path" | ": path")
        paths=$paths$field$newline
        ;;
    esac
    name=$colon
    colon=$field
  done
}

# Whether the path is in the project, and leads through no link and into no other repository.
is_plain() {
  case $1/ in *\\* | *//* | */./* | */../*) return 1 ;; "$top"/*) ;; *) return 1 ;; esac
  part=$1
  while [ "$part" != "$top" ]; do
    [ -L "$part" ] || [ -e "$part/.git" ] && return 1
    part=${part%/*}
  done
}

has_no_cue() {
  # A payload that one read has not given whole is left to Node.
  case $payload in *"}") [ ${#payload} -lt 60000 ] || return 1 ;; *) return 1 ;; esac
  top= has_cues=
  {
    IFS= read -r top
    IFS= read -r first_cue && has_cues=yes
  } <"$lists.$hook"
  # An empty cue is in every call.
  [ -z "$top" ] || [ "$has_cues$first_cue" = yes ] && return 1
  top=${top#top:}
  split_payload
  is_plain "${cwd:=${CLAUDE_PROJECT_DIR:-$PWD}}" || return 1

  if [ "$hook" = command ]; then
    text=$command options=-qwF
  else
    text= options=-qF IFS=$newline
    for path in $paths; do
      case $path in /*) ;; *) path=$cwd/$path ;; esac
      is_plain "$path" || return 1
      text=$text${path#"$top"}/$newline
    done
  fi
  case $text in "" | *\\u*) return 1 ;; esac
  [ -z "$has_cues" ] && return
  printf '%b\n' "$text" | LC_ALL=C grep $options -f "$lists.$hook"
  [ $? = 1 ]
}

# An edit in place changes no folder, and find sees it while Node starts. Prints the edited notes, and then the
# project's top if the search has worked.
look_for_edits() {
  set --
  {
    IFS= read -r top
    while IFS= read -r place; do set -- "$@" "$place"; done
  } <"$lists.watch" || return
  [ $# = 0 ] && echo unwatched && return
  PATH=/usr/bin:/bin:$PATH find -L "$@" -maxdepth 1 \( -iname '*.md' -o -iname '*.markdown' \) \
    ! -name session-bridge.md -cnewer "$lists.watch" && printf '%s\n' "$top"
}

# Exits if the hook has nothing to say. $payload is then what it has taken from stdin, whose rest is on fd 3.
pass_over() {
  own_path=$PATH
  PATH=/usr/bin:/bin:$PATH
  set -f
  name_lists
  export CARRYOVER_CUES="$lists"
  case $hook in
    file | command)
      if [ -z "$CARRYOVER_DEBUG" ] && [ -f "$lists.$hook" ] && command exec 3<&0; then
        payload=$(read_once)
        has_no_cue && exit 0
      fi
      ;;
  esac
  set +f
  unset IFS
  PATH=$own_path
}
